// Cells, and straight runs of them. A cell is [row, column]. See editor/play/selection.py.

const sameCell = (a, b) => a[0] === b[0] && a[1] === b[1];
const liesIn = (part, whole) => part.every((cell) => whole.some((other) => sameCell(cell, other)));
const liesWithin = (part, whole) => part.length < whole.length && liesIn(part, whole);
const samePlace = (a, b) => a.length === b.length && liesIn(a, b);
const letterAt = (grid, [row, col]) => grid[row]?.[col] ?? null;
const reversed = (cells) => [...cells].reverse();
const lastOf = (list) => list[list.length - 1];

// Letters are kept apart, because a cell can hold several code points.
const reading = (grid, cells) => cells.map((cell) => letterAt(grid, cell)).join(" ");

function snap(start, pointer, grid) {
  const down = pointer[0] - start[0];
  const right = pointer[1] - start[1];
  const angle = (Math.round(Math.atan2(down, right) / (Math.PI / 4)) * Math.PI) / 4;
  const rowStep = Math.round(Math.sin(angle));
  const colStep = Math.round(Math.cos(angle));
  const reach = Math.round((down * rowStep + right * colStep) / (rowStep ** 2 + colStep ** 2));
  const run = [];
  for (let k = 0; k <= reach; k++) {
    const cell = [start[0] + rowStep * k, start[1] + colStep * k];
    if (letterAt(grid, cell) === null) break;
    run.push(cell);
  }
  return run;
}

function isRun(grid, cells) {
  if (cells.length === 0) return false;
  const run = snap(cells[0], lastOf(cells), grid);
  return run.length === cells.length && run.every((cell, k) => sameCell(cell, cells[k]));
}

// Empty unless the two lie on one unbroken line.
function runBetween(first, last, grid) {
  const run = snap(first, last, grid);
  return run.length > 0 && sameCell(lastOf(run), last) ? run : [];
}

function trailAfter(trail, cell, grid) {
  if (trail.length === 0) return [cell];
  if (sameCell(cell, lastOf(trail))) return trail;
  if (samePlace(runBetween(trail[0], cell, grid), [...trail, cell])) return [...trail, cell];
  return runBetween(lastOf(trail), cell, grid).length === 2 ? [lastOf(trail), cell] : [cell];
}
