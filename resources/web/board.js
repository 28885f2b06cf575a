// The letters on their sheet of paper, sized to the room there is.

// Sizes of a cell, in pixels. Below the least, the grid starts enlarged, and slides.
const LEAST_FOR_A_MOUSE = 14;
const LEAST_FOR_A_FINGER = 22;
const COMFORTABLE = 28;
const ZOOMED = 36;

class Board {
  constructor(grid, say) {
    this.rows = grid.length;
    this.cols = grid[0].length;
    this.zoomWanted = null; // until the pupil chooses, the room decides
    const table = byId("sheet").querySelector("table");
    table.id = "grid";
    table.setAttribute("role", "grid");
    table.setAttribute("aria-describedby", "keys");
    table.removeAttribute("lang"); // a cell's name is in the language of the buttons
    this.cells = [...table.rows].map((line, row) => {
      line.setAttribute("role", "row");
      return [...line.cells].map((cell, col) => {
        const place = { letter: cell.textContent || say("gap"), row: row + 1, col: col + 1 };
        cell.setAttribute("role", "gridcell");
        cell.setAttribute("aria-label", say("cell", place));
        cell.classList.add("cell");
        cell.tabIndex = -1;
        return cell;
      });
    });
    const firstRow = grid.findIndex((line) => line.some(Boolean));
    this.cursor = [firstRow, grid[firstRow].findIndex(Boolean)];
    this.at(this.cursor).tabIndex = 0;
    this.drawing = byId("sheet").querySelector("svg");
  }

  at([row, col]) {
    return this.cells[row]?.[col];
  }

  fit() {
    const room = byId("stage").getBoundingClientRect();
    const { width, height } = this.drawing.viewBox.baseVal;
    const fitting = Math.floor(Math.min(room.width / width, room.height / height));
    const least = matchMedia("(pointer: coarse)").matches ? LEAST_FOR_A_FINGER : LEAST_FOR_A_MOUSE;
    this.isCramped = fitting < COMFORTABLE;
    this.zoomed = this.isCramped && (this.zoomWanted ?? fitting < least);
    byId("sheet").style.setProperty("--cell", `${this.zoomed ? ZOOMED : fitting}px`);
    byId("board").classList.toggle("sliding", this.zoomed);
    byId("zoom").hidden = !this.isCramped;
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
