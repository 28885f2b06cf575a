// Progress, kept in this browser only. Moves are replayed, so the rules check whatever is read.

const STORAGE_KEY = `wordsearch:${DATA.fingerprint}`;

// False if the browser refuses, as some do for local files, in private windows or when full.
function saveGame({ moves, clock, state }) {
  const saved = { moves, limit: clock.limit, elapsed: clock.elapsed, paused: state === "paused" };
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(saved));
    return true;
  } catch {
    return false;
  }
}

// Null if nothing was kept, or it cannot be read: the pupil then starts afresh.
function loadGame(puzzle, now) {
  let saved;
  try {
    saved = JSON.parse(localStorage.getItem(STORAGE_KEY));
  } catch {
    return null;
  }
  if (!isSound(saved)) return null;
  const game = new Game(puzzle, now, saved.limit);
  for (const move of saved.moves) {
    if (move.guess) game.guess(move.guess);
    else game.hint(move.hint);
  }
  game.pause();
  game.clock.banked = saved.elapsed;
  if (!saved.paused) game.resume();
  return game;
}

function isSound(saved) {
  const isSeconds = (value) => Number.isFinite(value) && value >= 0;
  const isListOf = (list, test) => Array.isArray(list) && list.every(test);
  const isCell = (cell) => isListOf(cell, Number.isInteger) && cell.length === 2;
  const isMove = (move) => (move?.guess ? isListOf(move.guess, isCell) : Number.isInteger(move?.hint));
  return (
    isListOf(saved?.moves, isMove) &&
    isSeconds(saved.elapsed) &&
    (saved.limit === null || isSeconds(saved.limit))
  );
}
