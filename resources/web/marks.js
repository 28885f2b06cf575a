// What is drawn under the letters, and over the page at the end.

const CAPSULE = 0.8; // its thickness, in cells
const CONFETTI_PIECES = 70;

function capsule(cells, { colour = "", kind = "" } = {}) {
  const [row, col] = cells[0];
  const [lastRow, lastCol] = cells[cells.length - 1];
  const degrees = (Math.atan2(lastRow - row, lastCol - col) * 180) / Math.PI;
  const shape = document.createElementNS(byId("drawing").namespaceURI, "rect");
  const attributes = {
    class: kind,
    x: -CAPSULE / 2,
    y: -CAPSULE / 2,
    rx: CAPSULE / 2,
    width: Math.hypot(lastRow - row, lastCol - col) + CAPSULE,
    height: CAPSULE,
    transform: `translate(${col + 0.5} ${row + 0.5}) rotate(${degrees})`,
  };
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, value);
  shape.style.color = colour;
  return shape;
}

function markRun(layer, cells) {
  byId(layer).replaceChildren(...(cells.length ? [capsule(cells)] : []));
}

// Only new capsules are added, so that the old ones do not play their animation again.
function markFound(game) {
  const layer = byId("found-marks");
  for (const [index, cells] of [...game.found].slice(layer.childElementCount)) {
    layer.append(capsule(cells, { colour: game.answers.get(index).colour }));
  }
}

function markEnding(game, board) {
  const secret = game.message ? game.puzzle.messageCells : [];
  byId("end-marks").replaceChildren(
    ...game.missed.map(({ cells, colour }) => capsule(cells, { colour, kind: "missed" })),
    ...secret.map((cell) => capsule([cell], { kind: "secret" })),
  );
  board.flag("secret", secret);
  board.flag("used", game.isOver ? [...game.found.values()].flat() : []);
}

function throwConfetti(colours) {
  const between = (low, high) => low + Math.random() * (high - low);
  for (let k = 0; k < CONFETTI_PIECES; k++) {
    const piece = element("i");
    piece.style.background = colours[k % colours.length];
    piece.style.left = `${between(0, 100)}%`;
    piece.style.animationDelay = `${between(0, 1)}s`;
    piece.style.setProperty("--drift", `${between(-15, 15)}vw`);
    piece.style.setProperty("--spin", `${between(-3, 3)}turn`);
    piece.addEventListener("animationend", () => piece.remove());
    byId("confetti").append(piece);
  }
}
