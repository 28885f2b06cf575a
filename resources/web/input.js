// Three ways to select a run: drag along it, tap both its ends, or use the keyboard.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const WOBBLE = 0.6; // a press that moves less than this many cells is a tap

class Selector {
  // `actions` has isPlaying(), preview(cells), anchored(), choose(cells) and hint().
  constructor(grid, board, actions) {
    Object.assign(this, { grid, board, actions });
    this.anchor = null; // the end chosen first
    this.press = null;
    const target = byId("grid");
    target.addEventListener("pointerdown", (event) => this.pressed(event));
    target.addEventListener("pointermove", (event) => this.moved(event));
    target.addEventListener("pointerup", (event) => this.released(event));
    target.addEventListener("pointercancel", () => this.interrupted());
    target.addEventListener("keydown", (event) => this.keyed(event));
  }

  clear() {
    this.anchor = this.press = null;
    this.actions.preview([]);
  }

  pressed(event) {
    if (!event.isPrimary || event.button !== 0 || !this.actions.isPlaying()) return;
    const point = this.board.pointOf(event);
    const cell = point.map(Math.round);
    if (letterAt(this.grid, cell) === null) return this.clear();
    byId("grid").setPointerCapture(event.pointerId);
    this.press = { id: event.pointerId, point, cell, dragged: false };
    this.stretchTo(cell, this.anchor ?? cell);
  }

  moved(event) {
    const { press } = this;
    const point = this.board.pointOf(event);
    if (!press) return this.stretchTo(point);
    if (press.id !== event.pointerId) return;
    press.dragged ||= Math.hypot(point[0] - press.point[0], point[1] - press.point[1]) > WOBBLE;
    if (press.dragged) this.stretchTo(point, press.cell);
  }

  released(event) {
    const { press } = this;
    if (press?.id !== event.pointerId) return;
    this.press = null;
    this.board.moveCursor(press.cell);
    if (press.dragged) this.choose(press.cell, this.board.pointOf(event));
    else this.tapped(press.cell);
  }

  // The browser took the gesture, to slide or zoom. An end already tapped stays chosen.
  interrupted() {
    this.press = null;
    this.actions.preview(this.anchor ? [this.anchor] : []);
  }

  keyed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [row, col] = this.board.cursor;
    const step = ARROWS[event.key];
    if (step) this.goTo([row + step[0], col + step[1]]);
    else if (event.key === "Home") this.goTo([row, 0]);
    else if (event.key === "End") this.goTo([row, this.board.cols - 1]);
    else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.tapped([row, col]);
    } else if (event.key === "Escape") this.clear();
    else if (event.key.toLowerCase() === "h") this.actions.hint();
    else return;
    event.preventDefault();
  }

  goTo(cell) {
    this.board.moveCursor(cell);
    this.board.reveal(this.board.cursor, "nearest");
    this.stretchTo(this.board.cursor);
  }

  tapped(cell) {
    if (this.anchor) return this.choose(this.anchor, cell);
    if (!this.actions.isPlaying() || letterAt(this.grid, cell) === null) return;
    this.anchor = cell;
    this.stretchTo(cell);
    this.actions.anchored();
  }

  stretchTo(point, start = this.anchor) {
    if (start) this.actions.preview(snap(start, point, this.grid));
  }

  choose(start, point) {
    this.clear();
    this.actions.choose(snap(start, point, this.grid));
  }
}
