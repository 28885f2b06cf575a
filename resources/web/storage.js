// Progress, kept in this browser only. Moves are replayed, so the rules check whatever is read.
// Pages already handed out have stored their progress in this form: add to it, but never change it.

const now = () => performance.now() / 1000;

// Some browsers refuse storage: for local files, in private windows, or when it is full.
// What they refuse is kept here, for as long as the page is open.
const refused = new Map();

function recall(name) {
  try {
    return refused.get(name) ?? localStorage.getItem(`wordsearch:${name}`);
  } catch {
    return null;
  }
}

function store(name, text) {
  try {
    localStorage.setItem(`wordsearch:${name}`, text);
    refused.delete(name);
  } catch {
    refused.set(name, text);
  }
}

// One puzzle's stored game. Another tab may change it at any time.
class SavedGame {
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.name = puzzle.fingerprint;
    this.seen = undefined; // the text that this tab last read or wrote
  }

  get hasChanged() {
    return recall(this.name) !== this.seen;
  }

  get isRefused() {
    return refused.has(this.name);
  }

  // Null if nothing was kept, or it cannot be read: the pupil then starts afresh.
  load() {
    this.seen = recall(this.name);
    let saved;
    try {
      saved = JSON.parse(this.seen);
    } catch {
      return null;
    }
    return isSound(saved)
      ? { game: replayed(this.puzzle, saved), players: saved.players ?? ALONE }
      : null;
  }

  save({ moves, clock, state }, players) {
    this.write({
      moves,
      limit: clock.limit,
      elapsed: clock.elapsed,
      paused: state === "paused",
      players,
    });
  }

  forget() {
    this.write(null);
  }

  write(saved) {
    this.seen = JSON.stringify(saved);
    store(this.name, this.seen);
  }
}

function replayed(puzzle, { moves, limit, elapsed, paused, players }) {
  const game = new Game(puzzle, now, limit, players || 1);
  for (const move of moves) {
    if (move.guess) game.guess(move.guess);
    else if (move.pass) game.passTurn();
    else if ("show" in move) game.showOne(move.show);
    else game.hint(move.hint);
  }
  game.pause();
  game.clock.banked = elapsed;
  if (!paused) game.resume();
  return game;
}

function isSound(saved) {
  const isSeconds = (value) => Number.isFinite(value) && value >= 0;
  const isListOf = (list, test) => Array.isArray(list) && list.every(test);
  const isCell = (cell) => isListOf(cell, Number.isInteger) && cell.length === 2;
  const isMove = (move) =>
    move?.guess
      ? isListOf(move.guess, isCell)
      : move?.pass || Number.isInteger(move?.hint ?? move?.show);
  return (
    isListOf(saved?.moves, isMove) &&
    isSeconds(saved.elapsed) &&
    (saved.limit === null || isSeconds(saved.limit)) &&
    PLAYERS.includes(saved.players ?? ALONE)
  );
}
