// One game. editor/play/game.py follows the same rules, and one table tests both.

const HINT_STEPS = ["hint_letter", "hint_direction", "hint_word"];

class Game {
  constructor(puzzle, now, limit = null) {
    this.puzzle = puzzle;
    this.answers = new Map(puzzle.answers.map((answer) => [answer.index, answer]));
    this.found = new Map();
    this.hints = new Map();
    this.lastHinted = null;
    this.moves = []; // every guess and hint that changed something, to be replayed after a reload
    this.clock = new Clock(now, limit);
    this.stopIfFinished();
  }

  get unfound() {
    return this.puzzle.items.filter((item) => !this.found.has(item.index));
  }

  get state() {
    if (this.unfound.length === 0) return "finished";
    if (this.clock.remaining <= 0) return "out_of_time";
    return this.clock.running ? "playing" : "paused";
  }

  get isOver() {
    return ["finished", "out_of_time"].includes(this.state);
  }

  get progress() {
    const total = this.puzzle.items.length;
    return [total - this.unfound.length, total];
  }

  get score() {
    const points = (index) =>
      this.answers.get(index).bonus
        ? POINTS.bonus
        : POINTS.word - POINTS.hint * (this.hints.get(index) ?? 0);
    return [...this.found.keys()].reduce((sum, index) => sum + points(index), 0);
  }

  get missed() {
    return this.state === "out_of_time" ? this.unfound.map((i) => this.answers.get(i.index)) : [];
  }

  get message() {
    return this.state === "finished" ? this.puzzle.message : "";
  }

  get summary() {
    if (!this.isOver) return "";
    const [done, total] = this.progress;
    return say(total ? this.state : "no_words", { done, total, time: timeText(this.clock.elapsed) });
  }

  guess(cells) {
    const { kind, answer } =
      this.state === "playing" ? judge(this.puzzle, this.found, cells) : { kind: "not_playing" };
    if (kind === "found" || kind === "bonus") {
      const { grid } = this.puzzle;
      const forwards = reading(grid, cells) === reading(grid, answer.cells);
      this.found.set(answer.index, forwards ? cells : reversed(cells));
      this.moves.push({ guess: cells });
      this.stopIfFinished();
    }
    return { kind, index: answer?.index ?? null, sentence: say(kind, { word: answer?.quoted }) };
  }

  hint(wanted = null) {
    const unfound = (index) => this.unfound.find((item) => item.index === index);
    const item = wanted === null ? (unfound(this.lastHinted) ?? this.unfound[0]) : unfound(wanted);
    if (this.state !== "playing" || !item) return null;
    this.lastHinted = item.index;
    this.hints.set(item.index, Math.min((this.hints.get(item.index) ?? 0) + 1, HINT_STEPS.length));
    this.moves.push({ hint: item.index });
    return this.standingHint;
  }

  // The last hint given, until its word is found.
  get standingHint() {
    const item = this.unfound.find(({ index }) => index === this.lastHinted);
    if (!item) return null;
    const { index, cells, quoted, direction } = this.answers.get(item.index);
    const step = this.hints.get(index);
    const sentence = say(HINT_STEPS[step - 1], {
      subject: subjectOf(item),
      word: quoted,
      letter: letterAt(this.puzzle.grid, cells[0]),
      row: cells[0][0] + 1,
      col: cells[0][1] + 1,
      direction,
    });
    return { index, step, cells: step === HINT_STEPS.length ? cells : cells.slice(0, step), sentence };
  }

  pause() {
    this.clock.stop();
  }

  resume() {
    if (this.state === "paused") this.clock.start();
  }

  stopIfFinished() {
    if (this.unfound.length === 0) this.clock.stop();
  }
}

function subjectOf(item) {
  if (!item.prompt) return say("subject_unlisted");
  return item.isRiddle ? say("subject_riddle", { prompt: item.quoted }) : item.quoted;
}
