// Turns the pointer and the keyboard into drags and taps on the grid.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const WOBBLE = 0.6; // a press that moves less than this many cells is a tap

class GridInput {
  // `actions` has isPlaying(), trail(), preview(cells), tap(cell), drag(cells), letGo() and hint().
  constructor(grid, board, actions) {
    Object.assign(this, { grid, board, actions, press: null });
    const target = byId("grid");
    target.addEventListener("pointerdown", (event) => this.pressed(event));
    target.addEventListener("pointermove", (event) => this.moved(event));
    target.addEventListener("pointerup", (event) => this.released(event));
    target.addEventListener("pointercancel", () => this.interrupted());
    target.addEventListener("pointerleave", () => this.press || this.interrupted());
    target.addEventListener("contextmenu", (event) => event.preventDefault()); // a slow finger
    byId("page").addEventListener("keydown", (event) => this.keyed(event));
  }

  // The latest finger counts, as a child's other hand may be resting on the screen.
  pressed(event) {
    if (event.button !== 0 || !this.actions.isPlaying()) return;
    const point = this.board.pointOf(event);
    const cell = point.map(Math.round);
    if (letterAt(this.grid, cell) === null) return this.actions.letGo();
    byId("grid").setPointerCapture(event.pointerId);
    this.press = { id: event.pointerId, point, cell, run: [cell] };
    this.aimAt(cell, [cell]);
  }

  moved(event) {
    const { press } = this;
    const point = this.board.pointOf(event);
    if (!press) return this.aimAt(point.map(Math.round));
    if (press.id !== event.pointerId) return;
    press.dragged ||= Math.hypot(point[0] - press.point[0], point[1] - press.point[1]) > WOBBLE;
    if (!press.dragged) return;
    press.run = snap(press.cell, point, this.grid);
    this.actions.preview(press.run);
  }

  released(event) {
    if (this.press?.id !== event.pointerId) return;
    this.moved(event);
    const { cell, run } = this.press;
    this.press = null;
    this.board.moveCursor(cell);
    if (run.length > 1) this.actions.drag(run);
    else this.actions.tap(cell);
  }

  // The pointer has left, or the browser took the gesture to slide. Taps so far still count.
  interrupted() {
    this.press = null;
    this.actions.preview(this.actions.trail());
  }

  // The arrows and H work wherever the focus is, unless that control has its own use for them.
  keyed(event) {
    const { key, target } = event;
    const isChoosing = key === "Enter" || key === " ";
    // A held Enter would press a button again and again.
    if (isChoosing && event.repeat) return event.preventDefault();
    if (event.ctrlKey || event.metaKey || event.altKey || !this.actions.isPlaying()) return;
    const [row, col] = this.board.cursor;
    const step = target.closest("#panel") ? null : ARROWS[key];
    const isOnGrid = target.matches(".cell");
    // On a keyboard with no Latin letters, the key in H's place serves.
    const isH = /^[a-z]$/i.test(key) ? key.toLowerCase() === "h" : event.code === "KeyH";
    if (step) this.goTo(isOnGrid ? [row + step[0], col + step[1]] : [row, col]);
    else if (isOnGrid && key === "Home") this.goTo([row, 0]);
    else if (isOnGrid && key === "End") this.goTo([row, this.board.cols - 1]);
    else if (isOnGrid && isChoosing) this.actions.tap([row, col]);
    else if (key === "Escape") this.actions.letGo();
    else if (!isH) return;
    else if (!event.repeat) this.actions.hint();
    event.preventDefault();
  }

  goTo(cell) {
    this.board.moveCursor(cell);
    this.board.reveal(this.board.cursor, "nearest");
    this.aimAt(this.board.cursor);
  }

  // Shows the run that a tap on this cell would try.
  aimAt(cell, otherwise = this.actions.trail()) {
    const runs = this.actions.trail().map((start) => runBetween(start, cell, this.grid));
    this.actions.preview(runs.find((run) => run.length > 0) ?? otherwise);
  }
}
