// What is drawn under the letters, and over the page at the end.

const CAPSULE = 0.8; // its thickness, in cells
const LAYERS = ["found-marks", "end-marks", "hint-marks", "fading-marks", "live-marks"];
const CONFETTI_PIECES = 120;
const HOP_DELAY = 60; // milliseconds from one letter to the next

const mayMove = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

function addMarkLayers({ drawing }) {
  drawing.append(...LAYERS.map((id) => svgElement("g", { id })));
}

function capsule({ cells, colour = "", kind = "" }) {
  const [row, col] = cells[0];
  const [lastRow, lastCol] = lastOf(cells);
  const degrees = (Math.atan2(lastRow - row, lastCol - col) * 180) / Math.PI;
  const shape = svgElement("rect", {
    class: kind,
    x: -CAPSULE / 2,
    y: -CAPSULE / 2,
    rx: CAPSULE / 2,
    width: Math.hypot(lastRow - row, lastCol - col) + CAPSULE,
    height: CAPSULE,
    transform: `translate(${col + 0.5} ${row + 0.5}) rotate(${degrees})`,
  });
  shape.style.color = colour;
  return shape;
}

// A capsule that is there already stays, so that it does not play its animation again.
function markRuns(layer, runs) {
  const old = new Map([...byId(layer).children].map((shape) => [shape.dataset.run, shape]));
  for (const run of runs.filter(({ cells }) => cells.length > 0)) {
    const name = JSON.stringify(run);
    if (!old.delete(name)) byId(layer).appendChild(capsule(run)).dataset.run = name;
  }
  for (const shape of old.values()) shape.remove();
}

function markMiss(cells) {
  byId("fading-marks").replaceChildren();
  markRuns("fading-marks", [{ cells }]);
}

function markGame(game, board) {
  const settled = [...game.found, ...game.shown];
  const secret = game.message ? game.puzzle.messageCells : [];
  const kindOf = (index) => (game.shown.has(index) ? "shown" : "");
  markRuns(
    "found-marks",
    settled.map(([index, cells]) => ({ cells, colour: game.colour(index), kind: kindOf(index) })),
  );
  markRuns("hint-marks", game.isOver ? [] : game.hints.map(({ cells }) => ({ cells })));
  markRuns("end-marks", [
    ...game.missed.map(({ cells, colour }) => ({ cells, colour, kind: "missed" })),
    ...secret.map((cell) => ({ cells: [cell], kind: "secret" })),
  ]);
  board.flag("secret", secret);
  board.flag("used", game.isOver ? settled.flatMap(([, cells]) => cells) : []);
}

// The letters jump for joy, one after another.
function hop(cells, board) {
  if (!mayMove()) return;
  const jump = { transform: ["none", "translateY(-18%) scale(1.3)", "none"] };
  cells.forEach((cell, k) => board.at(cell).animate(jump, { duration: 380, delay: k * HOP_DELAY }));
}

function throwConfetti() {
  if (!mayMove()) return;
  const between = (low, high) => low + Math.random() * (high - low);
  for (let k = 0; k < CONFETTI_PIECES; k++) {
    const piece = element("i");
    piece.style.background = `hsl(${between(0, 360)}, 85%, 60%)`;
    piece.style.left = `${between(0, 100)}%`;
    piece.style.animationDelay = `${between(0, 1.8)}s`;
    piece.style.setProperty("--drift", `${between(-15, 15)}vw`);
    piece.style.setProperty("--spin", `${between(-3, 3)}turn`);
    piece.addEventListener("animationend", () => piece.remove());
    byId("confetti").append(piece);
  }
}
