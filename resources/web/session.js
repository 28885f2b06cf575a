// One puzzle on the screen: it joins the game, its stored copy and the pupil's actions.

class Session {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.screen = new GameScreen(puzzle);
    this.saved = new SavedGame(puzzle);
    this.speaker = new Speaker(puzzle.language);
    this.game = null; // until Start is pressed
    this.players = ALONE;
    this.isChoosing = true;
    this.connectGrid();
    this.connectButtons();
    this.showSpeaker();
    this.catchUp();
  }

  close() {
    this.keep();
    this.screen.close();
  }

  get isPlaying() {
    return !this.isChoosing && this.game.state === "playing";
  }

  connectGrid() {
    new GridInput(this.puzzle.grid, this.screen.board, {
      isPlaying: () => this.isPlaying,
      trail: () => (this.isPlaying ? this.game.trail : []),
      preview: (cells) => this.screen.preview(cells),
      tap: (cell) => this.move((game) => this.report(game.tap(cell))),
      drag: (cells) => this.move((game) => this.report(game.guess(cells))),
      letGo: () => this.move((game) => (game.trail = [])),
      hint: () => this.hint(),
    });
    byId("grid").addEventListener("keyup", ({ key }) => key === "Tab" && this.enteredGrid());
    byId("words").addEventListener(
      "click",
      ({ target }) => target.matches("input") && this.picked(),
    );
    for (const id of ["players", "limit"]) byId(id).addEventListener("change", () => this.show());
  }

  connectButtons() {
    const actions = {
      start: () => this.start(),
      back: () => this.resume(),
      resume: () => this.resume(),
      pause: () => this.change((game) => game.pause()),
      restart: () => this.change((game) => this.askToRestart(game)),
      again: () => this.clear(),
      hint: () => this.hint(),
      "show-one": () => this.move((game) => this.showOne(game)),
      "show-all": () => this.move((game) => game.showAll()),
      "next-team": () => this.move((game) => this.passTurn(game)),
      "next-puzzle": () => (location.hash = this.puzzle.place + 1),
      menu: () => (location.hash = "contents"),
      zoom: () => this.toggleZoom(),
      speak: () => this.toggleSpeech(),
      full: () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  }

  // Takes over what another tab has stored. This comes before every write, so none is overwritten.
  catchUp() {
    if (!this.saved.hasChanged) return false;
    const kept = this.saved.load();
    this.game = kept?.game ?? null;
    this.isChoosing = !kept;
    if (kept) {
      this.players = kept.players;
      showChoices(kept.players, kept.game.clock.limit);
    }
    this.show();
    this.remind();
    return true;
  }

  keep() {
    if (!this.catchUp() && this.game) this.save();
  }

  save() {
    this.saved.save(this.game, this.players);
    byId("unsaved").hidden = !this.saved.isRefused;
  }

  // Every change to a game under way goes through here.
  change(action) {
    this.catchUp();
    if (!this.game) return;
    const wasOver = this.screen.page.matches(".over");
    const wasPlaying = this.isPlaying;
    action(this.game);
    this.save();
    this.show();
    if (this.isPlaying !== wasPlaying) this.remind();
    if (this.game.isWon && !wasOver) throwConfetti();
  }

  move(action) {
    this.change((game) => this.isPlaying && action(game));
  }

  // Behind the opening card is a clean game, with the clock and the teams as they are chosen.
  show() {
    byId("back").hidden = !this.game;
    if (!this.isChoosing) return this.screen.show(this.game, this.game.state, this.players);
    const game = this.newGame();
    game.pause();
    game.clock.banked = 0;
    this.screen.show(game, "choosing", choicesMade().players);
  }

  newGame() {
    const { limit, players } = choicesMade();
    return new Game(this.puzzle, now, limit, players || 1);
  }

  start() {
    if (this.catchUp()) return;
    this.game = this.newGame();
    this.players = choicesMade().players;
    this.resume();
  }

  resume() {
    this.change((game) => {
      this.isChoosing = false;
      game.resume();
    });
  }

  askToRestart(game) {
    game.pause();
    this.isChoosing = true;
  }

  clear() {
    if (this.catchUp() && !this.game?.isOver) return;
    this.saved.forget();
    this.game = null;
    this.isChoosing = true;
    this.show();
  }

  tick() {
    if (this.screen.page.dataset.view !== "playing") return;
    showClock(this.game);
    if (this.game.isOver) this.change((game) => game.pause());
  }

  // Says whatever still holds: the latest hint, whose turn it is, or how to play.
  remind() {
    if (!this.isPlaying) return this.screen.tell("");
    const hint = lastOf(this.game.hints);
    if (hint) this.tellHint(hint);
    else this.screen.tell(this.whoseTurn || this.screen.howToPlay);
  }

  get whoseTurn() {
    const { teams, say } = this.game;
    return teams.compete ? say("turn", { team: teams.name(teams.turn) }) : "";
  }

  // A tap may have no verdict yet.
  report(verdict) {
    const { screen, game } = this;
    if (!verdict) {
      if (!byId("status").matches(".hint")) screen.tell(game.say("next_tap"));
      return;
    }
    const { kind, index, sentence, cells } = verdict;
    if (!isFind(kind)) {
      markMiss(cells);
      return screen.tell(sentence, kind);
    }
    screen.tell(`${sentence} ${this.whoseTurn}`.trim(), kind);
    hop(game.found.get(index), screen.board);
    this.speaker.say(game.answers.get(index).word);
  }

  hint() {
    this.move((game) => this.tellHint(game.hint(this.screen.wordList.chosen)));
  }

  tellHint({ sentence, index, cells }) {
    this.screen.tell(sentence, "hint");
    this.screen.wordList.choose(index);
    this.screen.board.reveal(cells[0]);
  }

  // Choosing a word says its hint again, for nothing, and reads out what the list already shows.
  picked() {
    if (!this.isPlaying) return;
    const { chosen } = this.screen.wordList;
    const hint = this.game.hints.find(({ index }) => index === chosen);
    if (hint) this.tellHint(hint);
    const { isRiddle } = this.puzzle.items.find(({ index }) => index === chosen);
    if (!isRiddle) this.speaker.say(this.game.answers.get(chosen).word);
  }

  showOne(game) {
    const sentence = game.showOne(this.screen.wordList.chosen);
    const { word, cells } = game.answers.get(lastOf([...game.shown.keys()]));
    this.screen.tell(sentence);
    this.screen.board.reveal(cells[0]);
    this.speaker.say(word);
  }

  passTurn(game) {
    game.passTurn();
    this.screen.tell(this.whoseTurn);
  }

  enteredGrid() {
    this.remind();
    this.screen.board.reveal(this.screen.board.cursor, "nearest");
  }

  toggleZoom() {
    this.screen.board.toggleZoom();
    this.remind();
  }

  toggleSpeech() {
    this.speaker.toggle();
    this.speaker.say(byId("title").textContent);
    this.showSpeaker();
  }

  showSpeaker() {
    byId("speak").hidden = !this.speaker.voice;
    byId("speak").setAttribute("aria-pressed", this.speaker.isOn);
  }
}
