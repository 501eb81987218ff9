import { extent, maze } from "./maze.js";

/** The pixels kept for the row and column numbers, on a board that is wide enough for them. */
export const GUTTER = 28;
export const RULED_WIDTH = 220;
/** The most pixels to a cell when the whole maze shows, and when zoomed. */
const FITTED_PITCH = 110;
const CLOSEST_PITCH = 160;

/**
 * Where the maze lies on a board: the pixels to a cell, and the corner of cell 0,0.
 * @typedef {{pitch: number, left: number, top: number, width: number, height: number}} Frame
 */

/** The zoom and the centre, which every lane shares. */
export class View {
  zoom = 1;
  col = 0;
  row = 0;
  /** Whether a drag or a double click is the view's. @type {(event: MouseEvent) => boolean} */
  takes = () => true;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  fit() {
    this.zoom = 1;
    this.centre(0, 0);
  }

  /**
   * @param {HTMLElement} board
   * @returns {Frame}
   */
  frame({ clientWidth: width, clientHeight: height }) {
    const gutter = width < RULED_WIDTH || maze.plan ? 3 : GUTTER;
    const [across, down] = [width - 2 * gutter, height - 1.4 * gutter];
    const fitted = Math.max(0.01, Math.min(across / extent()[0], down / extent()[1], FITTED_PITCH));
    // Whole device pixels keep every corridor the same width.
    const snap = (/** @type {number} */ pixels) =>
      Math.floor(pixels * devicePixelRatio) / devicePixelRatio;
    const wanted = fitted * this.zoom;
    const pitch = wanted * devicePixelRatio >= 6 ? snap(wanted) : wanted;
    const left = snap(width / 2 - this.col * pitch);
    return { pitch, left, top: snap(height / 2 + 0.2 * gutter - this.row * pitch), width, height };
  }

  /**
   * Zooms about the point that is `x` and `y` from the middle of `board`.
   * @param {HTMLElement} board
   * @param {number} factor
   */
  zoomBy(board, factor, x = 0, y = 0) {
    const before = this.frame(board).pitch;
    this.zoom = Math.max(1, this.zoom * Math.min(factor, CLOSEST_PITCH / before));
    const shift = 1 / before - 1 / this.frame(board).pitch;
    this.centre(this.col + x * shift, this.row + y * shift);
  }

  /**
   * @param {HTMLElement} board
   * @param {number} x
   * @param {number} y
   */
  panBy(board, x, y) {
    const { pitch } = this.frame(board);
    this.centre(this.col + x / pitch, this.row + y / pitch);
  }

  /**
   * @param {number} col
   * @param {number} row
   */
  centre(col, row) {
    const within = (/** @type {number} */ along, /** @type {number} */ cells) => {
      const half = cells / 2 / this.zoom ** 2;
      return Math.min(Math.max(along, half), cells - half);
    };
    [this.col, this.row] = [within(col, extent()[0]), within(row, extent()[1])];
    this.changed();
  }

  /**
   * Lets the wheel, a drag and a pinch on `board` move the view.
   * @param {HTMLElement} board
   */
  follow(board) {
    /** @type {(factor: number, x: number, y: number) => void} */
    const zoomAt = (factor, x, y) => {
      const box = board.getBoundingClientRect();
      this.zoomBy(board, factor, x - box.x - box.width / 2, y - box.y - box.height / 2);
    };
    board.addEventListener("wheel", (event) => {
      // With nothing to zoom out of, the wheel scrolls to the lanes below.
      if (this.zoom === 1 && event.deltaY > 0) return;
      event.preventDefault();
      zoomAt(Math.exp(-event.deltaY * (event.deltaMode ? 0.08 : 0.003)), event.x, event.y);
    });
    board.addEventListener("dblclick", (event) => this.takes(event) && zoomAt(2, event.x, event.y));

    /** @type {Map<number, PointerEvent>} */
    const pointers = new Map();
    board.addEventListener("pointerdown", (event) => {
      pointers.set(event.pointerId, event);
      board.setPointerCapture(event.pointerId);
    });
    board.addEventListener("lostpointercapture", (event) => pointers.delete(event.pointerId));
    board.addEventListener("pointermove", (event) => {
      const was = pointers.get(event.pointerId);
      if (!was) return;
      const other = [...pointers.values()].find((pointer) => pointer !== was);
      pointers.set(event.pointerId, event);
      if (!other) return this.takes(event) && this.panBy(board, was.x - event.x, was.y - event.y);
      const gap = (/** @type {PointerEvent} */ { x, y }) =>
        Math.hypot(x - other.x, y - other.y) || 1;
      zoomAt(gap(event) / gap(was), other.x, other.y);
    });
  }
}

/**
 * The first row and column that `frame` shows, and those just past it.
 * @param {Frame} frame
 */
export function visible({ pitch, left, top, width, height }) {
  return {
    firstRow: Math.max(0, Math.floor(-top / pitch)),
    firstCol: Math.max(0, Math.floor(-left / pitch)),
    endRow: Math.min(maze.rows, Math.ceil((height - top) / pitch)),
    endCol: Math.min(maze.cols, Math.ceil((width - left) / pitch)),
  };
}
