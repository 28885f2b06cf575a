// Draws a game. It changes nothing: session.js does that.

const EASILY_READ = 1.2; // in rem; a list that would be smaller gets the whole height of the screen

class GameScreen {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.page = gameElement(puzzle);
    document.body.prepend(this.page);
    this.say = sayingIn(puzzle.wording);
    this.board = new Board(puzzle.grid, this.say);
    this.wordList = new WordList(puzzle, this.say);
    addMarkLayers(this.board);
    offerChoices(this.say);
    byId("task").textContent = byId("instruction").textContent = puzzle.instruction;
    byId("spelling").lang = byId("message").lang = puzzle.language;
    byId("menu").hidden = DATA.puzzles.length === 1;
    byId("full").hidden = !document.fullscreenEnabled;
    for (const kind of ["keydown", "pointerdown"]) {
      this.page.addEventListener(kind, () => (this.page.dataset.input = kind), { capture: true });
    }
    this.resizing = new ResizeObserver(() => this.board.fit());
    this.resizing.observe(byId("stage"));
  }

  close() {
    this.resizing.disconnect();
    this.page.remove();
  }

  // `view` is the game's state, or "choosing" while the opening card is up.
  show(game, view, players) {
    const isNewGame = game !== this.game;
    const isNewView = view !== this.page.dataset.view;
    this.game = game;
    this.page.dataset.view = view;
    const isOver = game.isOver && view !== "choosing";
    this.page.classList.toggle("over", isOver);
    this.page.classList.toggle("won", game.isWon);
    this.page.classList.toggle("for-class", players !== ALONE);
    this.showButtons(view, isOver, players);
    showScores(game);
    setText("summary", game.summary);
    setText("message", game.message);
    byId("secret").hidden = !game.message;
    if (isNewGame) this.wordList.reset();
    this.wordList.show(game);
    markGame(game, this.board);
    this.preview(game.trail);
    if (isNewGame) this.fit();
    else if (isNewView) this.wordList.fit();
    else this.wordList.keepFitting();
    if (isNewView && isOver) byId("panel").scrollTop = 0;
    if (isNewView && view === "playing") this.board.reveal(this.board.cursor, "nearest");
    if (isNewView || [document.body, this.page].includes(document.activeElement))
      this.placeFocus(view);
  }

  showButtons(view, isOver, players) {
    const shown = {
      hint: !isOver,
      pause: !isOver,
      restart: !isOver,
      "show-one": !isOver && players !== ALONE,
      "show-all": !isOver && players !== ALONE,
      "next-team": !isOver && players > 1,
      again: isOver,
      "next-puzzle": isOver && this.puzzle.place < DATA.puzzles.length,
    };
    for (const [id, isShown] of Object.entries(shown)) {
      byId(id).hidden = !isShown;
      byId(id).disabled = !isOver && view !== "playing" && !(id === "restart" && view === "paused");
    }
  }

  // The control that was pressed has often gone, and the focus must not go with it.
  placeFocus(view) {
    if (view === "playing") this.board.moveCursor(this.board.cursor);
    else byId({ choosing: "start", paused: "resume" }[view] ?? "ending").focus();
  }

  // The layout is chosen only for a new game or a new size, so that the grid stays still in play.
  fit() {
    this.arrange(false);
    if (this.wordList.fit() >= EASILY_READ) return;
    this.arrange(true);
    // A pupil with a tablet is close to the list, and needs the larger cells more.
    if (this.board.isCramped && !this.page.matches(".for-class")) this.arrange(false);
    this.wordList.fit();
  }

  arrange(isListLong) {
    this.page.classList.toggle("long-list", isListLong);
    this.board.fit();
  }

  tell(sentence, kind = "") {
    setText("status", sentence);
    byId("status").className = kind;
    this.wordList.keepFitting();
  }

  get howToPlay() {
    if (this.page.dataset.input === "keydown") return this.say("how_to_key");
    return this.say(this.board.zoomed ? "how_to_slide" : "how_to_play");
  }

  preview(cells) {
    const letters = cells.length > 1 ? cells.map((cell) => letterAt(this.puzzle.grid, cell)) : [];
    markRuns("live-marks", [{ cells }]);
    setText("spelling", letters.join(""));
    byId("voice").classList.toggle("spelling", letters.length > 0);
  }
}
