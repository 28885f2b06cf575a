// The letters on their sheet of paper, sized to the room there is.

const MARGIN = 0.2; // round the grid, in cells
// Sizes of a cell, in pixels.
const TOO_SMALL = 14;
const COMFORTABLE = 22;
const ZOOMED = 30;

class Board {
  constructor(grid, frame) {
    this.rows = grid.length;
    this.cols = grid[0].length;
    this.zoomWanted = null; // until the pupil chooses, the room decides
    this.cells = grid.map((line, row) =>
      line.map((letter, col) => cellElement(letter ?? "", row, col)),
    );
    byId("grid").append(...this.cells.map((line) => element("div", { role: "row" }, ...line)));
    const open = grid.flatMap((line, row) => line.flatMap((letter, col) => (letter ? [[row, col]] : [])));
    this.cursor = open[0] ?? [0, 0];
    this.at(this.cursor).tabIndex = 0;

    const [left, top, right, bottom] = frame.box;
    const steps = open.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
    for (const id of ["rim", "paper"]) byId(id).setAttribute("d", frame.outline || steps);
    byId("sheet").classList.toggle("smooth", frame.outline !== "");
    byId("sheet").classList.toggle("illustrated", frame.hasArtwork);
    byId("sheet").style.setProperty("--tint", frame.tint ?? "var(--paper)");
    // Round the grid, in cells, clockwise from the top.
    this.margins = [-top, right - this.cols, bottom - this.rows, -left].map((more) => more + MARGIN);
    this.width = right - left + 2 * MARGIN;
    this.height = bottom - top + 2 * MARGIN;
    byId("drawing").setAttribute("viewBox", [left - MARGIN, top - MARGIN, this.width, this.height].join(" "));
    byId("page").style.setProperty("--aspect", this.width / this.height);
    this.fit();
    new ResizeObserver(() => this.fit()).observe(byId("stage"));
  }

  at([row, col]) {
    return this.cells[row]?.[col];
  }

  fit() {
    const room = byId("stage").getBoundingClientRect();
    const fitting = Math.floor(Math.min(room.width / this.width, room.height / this.height));
    const cramped = fitting < COMFORTABLE;
    this.zoomed = cramped && (this.zoomWanted ?? fitting < TOO_SMALL);
    const size = this.zoomed ? ZOOMED : fitting;
    byId("sheet").style.setProperty("--cell", `${size}px`);
    byId("sheet").style.padding = this.margins.map((cells) => `${size * cells}px`).join(" ");
    byId("board").classList.toggle("sliding", this.zoomed);
    byId("zoom").hidden = !cramped;
    byId("zoom").setAttribute("aria-pressed", this.zoomed);
  }

  toggleZoom() {
    this.zoomWanted = !this.zoomed;
    this.fit();
    this.reveal(this.cursor);
  }

  // Where an event happened, as a row and a column that are whole at a cell's centre.
  pointOf({ clientX, clientY }) {
    const box = byId("grid").getBoundingClientRect();
    return [
      ((clientY - box.top) / box.height) * this.rows - 0.5,
      ((clientX - box.left) / box.width) * this.cols - 0.5,
    ];
  }

  // The grid is one stop for the Tab key, at the cursor.
  moveCursor(cell) {
    if (!this.at(cell)) return;
    this.at(this.cursor).tabIndex = -1;
    this.cursor = cell;
    this.at(cell).tabIndex = 0;
    this.at(cell).focus({ preventScroll: true });
  }

  reveal(cell, where = "center") {
    if (this.zoomed) this.at(cell).scrollIntoView({ block: where, inline: where });
  }

  // Give a class to these cells and take it from the others.
  flag(name, cells) {
    for (const old of byId("grid").querySelectorAll(`.${name}`)) old.classList.remove(name);
    for (const cell of cells) this.at(cell).classList.add(name);
  }
}

function cellElement(letter, row, col) {
  const label = `${letter || "Gap"}, row ${row + 1}, column ${col + 1}`;
  const cell = element("div", { class: "cell", role: "gridcell", "aria-label": label }, letter);
  cell.tabIndex = -1;
  cell.classList.toggle("gap", !letter);
  const isTile = /^(\p{LC}\p{M}*){2,}$/u.test(letter); // such as SH
  cell.classList.toggle("tile", isTile);
  cell.classList.toggle("wide", !isTile && [...letter].length > 2);
  if (isTile) cell.style.setProperty("--letters", [...letter].length);
  return cell;
}
