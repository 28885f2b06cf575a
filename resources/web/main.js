// Joins the game to the page.

const COUNTDOWNS = [60, 120, 180, 600, 900, 1200, 1800]; // offered beside the default, in seconds
const HURRY = 30; // seconds left
const TICK = 250; // milliseconds

const now = () => performance.now() / 1000;
const board = new Board(DATA.puzzle.grid, DATA.frame);
const wordList = new WordList(DATA.puzzle);
const selector = new Selector(DATA.puzzle.grid, board, {
  isPlaying: () => game.state === "playing",
  anchored: () => tell("Now choose the other end of the word."),
  preview,
  choose,
  hint,
});

let game;
let begun = false; // until then, `game` only fills the page behind the opening card
let choosing = false;

function use(next) {
  game = next;
  byId("found-marks").replaceChildren();
  wordList.reset();
}

function show() {
  const view = choosing ? "choosing" : game.state;
  const [done, total] = game.progress;
  byId("page").dataset.view = view;
  byId("page").classList.toggle("over", game.isOver);
  byId("progress").textContent = `${done} of ${total}`;
  Object.assign(byId("meter"), { max: total || 1, value: done });
  byId("score").textContent = game.score;
  byId("summary").textContent = game.summary;
  byId("message").textContent = game.message;
  byId("secret").hidden = !game.message;
  byId("hint").disabled = byId("pause").disabled = view !== "playing";
  byId("again").disabled = choosing;
  byId("again").textContent = game.isOver ? "Play again" : "Restart";
  byId("again").classList.toggle("main", game.isOver);
  byId("hint").hidden = byId("pause").hidden = game.isOver;
  byId("back").hidden = !begun;
  if (view !== "playing") selector.clear();
  showClock();
  wordList.show(game);
  markFound(game);
  markRun("hint-marks", game.isOver ? [] : (game.standingHint?.cells ?? []));
  markEnding(game, board);
  save();
}

function showClock() {
  byId("clock").textContent = game.clock.text;
  byId("clock").classList.toggle("hurry", game.clock.remaining <= HURRY);
}

function save() {
  if (begun) byId("unsaved").hidden = saveGame(game);
}

function tell(sentence, kind = "") {
  Object.assign(byId("status"), { textContent: sentence, className: kind });
}

function tellHowToPlay() {
  tell(
    board.zoomed
      ? "Slide the grid to look around. Tap the two ends of a word."
      : "Drag across a word, or tap its two ends.",
  );
}

function tellKeys() {
  tell("Move with the arrow keys. Press Enter on each end of a word.");
}

function preview(cells) {
  const letters = cells.length > 1 ? cells.map((cell) => letterAt(DATA.puzzle.grid, cell)) : [];
  markRun("live-marks", cells);
  byId("spelling").textContent = letters.join("");
  byId("voice").classList.toggle("spelling", letters.length > 0);
}

function choose(cells) {
  const { kind, sentence } = game.guess(cells);
  // Tapping the same letter twice is a change of mind, not a mistake.
  if (kind === "wrong" && cells.length === 1) return tellHowToPlay();
  tell(sentence, kind);
  if (kind !== "found" && kind !== "bonus") return markRun("fading-marks", cells);
  show();
  wordList.fit();
  if (game.isOver) {
    showEnding();
    throwConfetti(DATA.puzzle.answers.map((answer) => answer.colour));
  }
}

function hint() {
  const given = game.hint(wordList.chosen);
  if (!given) return;
  tell(given.sentence, "hint");
  show();
  wordList.choose(given.index);
  board.reveal(given.cells[0]);
}

function showEnding() {
  wordList.fit();
  byId("panel").scrollTop = 0;
  byId("ending").focus();
}

// `click` is left out when a reload carries on by itself.
function play(click) {
  choosing = false;
  game.resume();
  show();
  if (game.isOver) return showEnding();
  const byKeyboard = click?.detail === 0;
  if (byKeyboard) tellKeys();
  else tellHowToPlay();
  wordList.fit();
  board.reveal(board.cursor, "nearest");
  if (click) board.moveCursor(board.cursor);
}

function start(click) {
  use(new Game(DATA.puzzle, now, Number(byId("limit").value) || null));
  begun = true;
  play(click);
}

function stop(toChoose) {
  choosing = toChoose;
  game.pause();
  show();
  tell("");
  wordList.fit();
  byId(toChoose ? "start" : "resume").focus();
}

function offerClocks(first) {
  const limits = new Set([...COUNTDOWNS, DATA.terms.default_limit, DATA.limit, first]);
  const seconds = [...limits].filter(Boolean).sort((a, b) => a - b);
  byId("limit").append(
    new Option("Count up", ""),
    ...seconds.map((limit) => new Option(`Countdown ${timeText(limit)}`, limit)),
  );
  byId("limit").value = first ?? "";
}

function tick() {
  if (byId("page").dataset.view !== "playing") return;
  showClock();
  if (game.isOver) {
    show();
    showEnding();
  }
}

const BUTTONS = {
  start,
  hint,
  back: play,
  resume: play,
  pause: () => stop(false),
  again: () => stop(true),
  zoom() {
    board.toggleZoom();
    if (game.state === "playing") tellHowToPlay();
  },
  full() {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  },
};

function openPage() {
  for (const [id, action] of Object.entries(BUTTONS)) byId(id).addEventListener("click", action);
  byId("full").hidden = !document.fullscreenEnabled;
  byId("grid").addEventListener("keyup", (event) => {
    if (event.key === "Tab") tellKeys();
  });
  document.addEventListener("visibilitychange", save);
  window.addEventListener("pagehide", save);
  setInterval(tick, TICK);
  const { titleColour } = DATA.frame;
  byId("title").classList.toggle("outlined", titleColour !== null);
  byId("title").style.color = titleColour ?? "";

  const kept = loadGame(DATA.puzzle, now);
  begun = kept !== null;
  use(kept ?? new Game(DATA.puzzle, now, DATA.limit));
  offerClocks(game.clock.limit);
  if (!begun || game.state === "paused") stop(!begun);
  else play();
}

openPage();
