// Opens the puzzle that the address names, or a pack's menu.

const TICK = 250; // milliseconds
const PUZZLES = DATA.puzzles.map((data, at) => puzzleFrom(data, byId(at + 1)));
let session = null;

function showMenu(lastPlayed) {
  const cards = [...byId("contents").querySelectorAll("a")];
  cards.forEach((card, at) => {
    const puzzle = PUZZLES[at];
    const game = new SavedGame(puzzle).load()?.game;
    const [done, total] = game?.progress ?? [0, puzzle.items.length];
    card.querySelector("small")?.remove();
    card.append(
      element(
        "small",
        { dir: puzzle.paper.dir },
        sayingIn(puzzle.wording)("progress", { done, total }),
      ),
    );
    card.classList.toggle("done", done === total);
  });
  if (lastPlayed) cards[lastPlayed.place - 1].focus();
}

function follow() {
  const puzzle = PUZZLES.length === 1 ? PUZZLES[0] : PUZZLES[location.hash.slice(1) - 1];
  const lastPlayed = session?.puzzle;
  session?.close();
  for (const { paper } of PUZZLES) paper.classList.toggle("current", paper === puzzle?.paper);
  session = puzzle ? new Session(puzzle) : null;
  // Only now is the plain page put away: in a browser too old for the game, it stays.
  document.body.className = puzzle ? "playing" : "browsing";
  if (!puzzle) showMenu(lastPlayed);
  document.fonts.ready.then(() => session?.screen.fit());
}

// In a frame that holds the page's own text, a plain link would lead to the site around it.
byId("contents")?.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  event.preventDefault();
  location.hash = link.hash;
});
window.addEventListener("hashchange", follow);
window.addEventListener("storage", () => session?.catchUp());
window.addEventListener("pagehide", () => session?.keep());
window.addEventListener("resize", () => session?.screen.fit());
document.addEventListener("visibilitychange", () => session?.keep());
if (window.speechSynthesis) speechSynthesis.onvoiceschanged = () => session?.showSpeaker();
setInterval(() => session?.tick(), TICK);
follow();
