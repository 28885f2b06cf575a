// One game. editor/play/game.py follows the same rules, and one table tests both.

const HINT_STEPS = ["hint_letter", "hint_direction", "hint_word"];

const isFind = (kind) => kind === "found" || kind === "bonus";

class Game {
  constructor(puzzle, now, limit = null, teams = 1) {
    this.puzzle = puzzle;
    this.say = sayingIn(puzzle.wording);
    this.answers = new Map(puzzle.answers.map((answer) => [answer.index, answer]));
    this.teams = new Teams(teams, this.say);
    this.found = new Map();
    this.shown = new Map();
    this.trail = [];
    this.hintSteps = new Map(); // the latest entry last
    this.moves = []; // all that changed the game, to be replayed after a reload
    this.clock = new Clock(now, limit);
    this.stopIfFinished();
  }

  get left() {
    return this.puzzle.items.filter(
      ({ index }) => !this.found.has(index) && !this.shown.has(index),
    );
  }

  get state() {
    if (this.left.length === 0) return "finished";
    if (this.clock.remaining <= 0) return "out_of_time";
    return this.clock.running ? "playing" : "paused";
  }

  get isOver() {
    return ["finished", "out_of_time"].includes(this.state);
  }

  get isWon() {
    return (this.teams.compete ? this.isOver : this.state === "finished") && this.found.size > 0;
  }

  get progress() {
    const { items } = this.puzzle;
    return [items.filter(({ index }) => this.found.has(index)).length, items.length];
  }

  get teamScores() {
    return this.teams.scores((index) =>
      this.answers.get(index).bonus
        ? POINTS.bonus
        : POINTS.word - POINTS.hint * (this.hintSteps.get(index) ?? 0),
    );
  }

  get score() {
    return this.teamScores.reduce((sum, score) => sum + score);
  }

  // The items still left that have had a hint, the latest last.
  get hinted() {
    const { left } = this;
    return [...this.hintSteps.keys()].flatMap((index) =>
      left.filter((item) => item.index === index),
    );
  }

  get hints() {
    return this.hinted.map((item) => this.hintFor(item));
  }

  get missed() {
    return this.state === "out_of_time"
      ? this.left.map(({ index }) => this.answers.get(index))
      : [];
  }

  get message() {
    return this.state === "finished" ? this.puzzle.message : "";
  }

  get summary() {
    if (!this.isOver) return "";
    const [done, total] = this.progress;
    if (total === 0) return this.say("no_words");
    if (this.teams.compete && this.found.size > 0) return this.teams.result(this.teamScores);
    const name = this.shown.size > 0 && this.left.length === 0 ? "all_shown" : this.state;
    return this.say(name, { done, total, time: timeText(this.clock.elapsed) });
  }

  colour(index) {
    const isTeams = this.teams.compete && this.found.has(index);
    return isTeams
      ? DATA.terms.team_colours[this.teams.finders.get(index)]
      : this.answers.get(index).colour;
  }

  guess(cells) {
    this.trail = [];
    const { kind, answer } = this.judged(cells);
    if (isFind(kind)) {
      const { grid } = this.puzzle;
      const forwards = reading(grid, cells) === reading(grid, answer.cells);
      this.found.set(answer.index, forwards ? cells : reversed(cells));
      this.teams.credit(answer.index);
      this.moves.push({ guess: cells });
      this.stopIfFinished();
    }
    return {
      kind,
      index: answer?.index ?? null,
      sentence: this.say(kind, { word: answer?.quoted }),
      cells,
    };
  }

  tap(cell) {
    const { grid } = this.puzzle;
    if (this.state !== "playing" || letterAt(grid, cell) === null) {
      this.trail = [];
      return null;
    }
    const trail = trailAfter(this.trail, cell, grid);
    const runs = this.trail.map((start) => runBetween(start, cell, grid));
    const find = runs.find((run) => isFind(this.judged(run).kind));
    if (find) {
      const result = this.guess(find);
      const goesOn = this.left.some(({ index }) =>
        liesWithin(trail, this.answers.get(index).cells),
      );
      this.trail = goesOn && trail.length > 1 ? trail : [];
      return result;
    }
    const isOtherEnd = runs.length > 0 && lastOf(runs).length > 2;
    const miss = isOtherEnd ? this.guess(lastOf(runs)) : null;
    this.trail = trail;
    return miss;
  }

  hint(wanted = null) {
    const item = this.toHelpWith(wanted);
    if (!item) return null;
    const step = Math.min((this.hintSteps.get(item.index) ?? 0) + 1, HINT_STEPS.length);
    this.hintSteps.delete(item.index);
    this.hintSteps.set(item.index, step);
    this.moves.push({ hint: item.index });
    return this.hintFor(item);
  }

  showOne(wanted = null) {
    const item = this.toHelpWith(wanted);
    if (!item) return "";
    const { index, cells, quoted } = this.answers.get(item.index);
    this.shown.set(index, cells);
    this.moves.push({ show: index });
    this.stopIfFinished();
    return this.say("shown", { word: quoted });
  }

  showAll() {
    for (const { index } of this.left) this.showOne(index);
  }

  passTurn() {
    if (this.state !== "playing") return;
    this.trail = [];
    this.teams.passTurn();
    this.moves.push({ pass: true });
  }

  pause() {
    this.trail = [];
    this.clock.stop();
  }

  resume() {
    if (this.state === "paused") this.clock.start();
  }

  judged(cells) {
    if (this.state !== "playing") return { kind: "not_playing" };
    return judge(this.puzzle, new Map([...this.found, ...this.shown]), cells);
  }

  toHelpWith(wanted) {
    if (this.state !== "playing") return null;
    if (wanted === null) return lastOf(this.hinted) ?? this.left[0];
    return this.left.find(({ index }) => index === wanted);
  }

  hintFor(item) {
    const { index, cells, quoted, direction } = this.answers.get(item.index);
    const step = this.hintSteps.get(index);
    const sentence = this.say(HINT_STEPS[step - 1], {
      subject: this.subjectOf(item),
      word: quoted,
      letter: letterAt(this.puzzle.grid, cells[0]),
      row: cells[0][0] + 1,
      col: cells[0][1] + 1,
      direction,
    });
    return {
      index,
      step,
      cells: step === HINT_STEPS.length ? cells : cells.slice(0, step),
      sentence,
    };
  }

  subjectOf({ quoted, isRiddle }) {
    if (!quoted) return this.say("subject_unlisted");
    return isRiddle ? this.say("subject_riddle", { prompt: quoted }) : quoted;
  }

  stopIfFinished() {
    if (this.left.length > 0) return;
    this.trail = [];
    this.clock.stop();
  }
}
