import { BLOCKED, WALL_BELOW, WALL_RIGHT, colOf, flags, maze } from "./maze.js";
import { centreOf, isJump, stepBetween } from "./maze.js";
import { Mark } from "./timeline.js";
import { visible } from "./view.js";

/** The least pixels to a cell for veiled walls, for rings and crosses, and for numbers. */
const VEIL_PITCH = 6;
const SYMBOL_PITCH = 13;
const NUMBER_PITCH = 24;
/** From afar, a line of more cells than this is drawn as so many dots. */
const MAX_DOTS = 60_000;

/** Whether walls that a walker has not seen can be faded. */
export const hasVeil = () => !maze.backdrop && !maze.isTraced && !maze.plan;

/** The shapes that lie over the floor and the walls in one frame. */
export class Overlay {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {import("./timeline.js").Timeline} timeline
   * @param {import("./view.js").Frame} frame
   * @param {import("./colours.js").Colours} colours
   */
  constructor(pen, timeline, frame, colours) {
    this.pen = pen;
    this.timeline = timeline;
    this.frame = frame;
    this.colours = colours;
  }

  draw() {
    const { pen, timeline, frame, colours } = this;
    pen.lineCap = pen.lineJoin = "round";
    if (timeline.walks && frame.pitch >= VEIL_PITCH && hasVeil()) this.#veil();
    const isNumbered = colours.look.heat || (maze.weights !== null && !maze.isTraced);
    const hasNumbers = frame.pitch >= NUMBER_PITCH && isNumbered;
    if (frame.pitch >= SYMBOL_PITCH && !hasNumbers && !maze.isTraced) this.#symbols();
    // From afar the stack is part of the floor, since so long a line is slow to draw.
    const stack = colours.look.distant ? [] : timeline.stack;
    const line = timeline.isFinished ? timeline.search.line : stack;
    const trail = timeline.walks && !timeline.isFinished ? timeline.trail() : [];
    this.#line(trail, 0.1, false);
    this.#line(
      line,
      hasNumbers || maze.plan?.graph ? 0.16 : 0.28,
      frame.pitch >= SYMBOL_PITCH && !hasNumbers,
    );
    if (hasNumbers) this.#numbers(new Set(line));
    if (frame.pitch >= VEIL_PITCH && !maze.lettering) this.#signs();
    this.#markers(trail);
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  #centre(cell) {
    const { pitch, left, top } = this.frame;
    const [x, y] = centreOf(cell);
    return [left + x * pitch, top + y * pitch];
  }

  *#visibleCells() {
    if (maze.plan) {
      const { pitch, width, height } = this.frame;
      for (const cell of flags.keys()) {
        const [x, y] = this.#centre(cell);
        if (x > -pitch && y > -pitch && x < width + pitch && y < height + pitch) yield cell;
      }
      return;
    }
    const { firstRow, firstCol, endRow, endCol } = visible(this.frame);
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) yield row * maze.cols + col;
    }
  }

  /**
   * @param {number} cell
   * @param {number} radius
   * @param {string} colour
   */
  #dot(cell, radius, colour) {
    this.pen.fillStyle = this.colours.css(colour);
    this.pen.beginPath();
    this.pen.arc(...this.#centre(cell), radius, 0, 2 * Math.PI);
    this.pen.fill();
  }

  /** Fades each wall that a walker has not yet stood beside. */
  #veil() {
    const { pen, timeline } = this;
    const { pitch } = this.frame;
    const isSeenFrom = (/** @type {number[]} */ ...cells) =>
      cells.some((cell) => timeline.marks[cell]);
    // Half a thin wall's width, with a little over for its soft edge. The posts stay.
    const half = pitch / 18 + 1;
    pen.beginPath();
    for (const cell of this.#visibleCells()) {
      const [x, y] = this.#centre(cell).map((along) => along + pitch / 2);
      const left = colOf(cell) > 0 ? cell - 1 : cell;
      const right = colOf(cell) < maze.cols - 1 ? cell + 1 : cell;
      const [above, below, length] = [cell - maze.cols, cell + maze.cols, pitch - 2 * half];
      if (flags[cell] & BLOCKED && !isSeenFrom(left, right, above, below))
        pen.rect(x, y, -pitch, -pitch);
      if (flags[cell] & WALL_RIGHT && !isSeenFrom(cell, right))
        pen.rect(x + half, y - half, -2 * half, -length);
      if (flags[cell] & WALL_BELOW && !isSeenFrom(cell, below))
        pen.rect(x - half, y + half, -length, -2 * half);
    }
    [pen.fillStyle, pen.globalAlpha] = [this.colours.css("paper"), 0.8];
    pen.fill();
    pen.globalAlpha = 1;
  }

  #symbols() {
    const { pen, timeline } = this;
    const { pitch } = this.frame;
    const [crosses, arm] = [new Path2D(), pitch * 0.12];
    for (const cell of this.#visibleCells()) {
      if (timeline.marks[cell] === Mark.frontier) {
        this.#dot(cell, pitch * 0.22, "paper");
        this.#dot(cell, pitch * 0.13, "frontier");
      } else if (timeline.marks[cell] === Mark.abandoned) {
        const [x, y] = this.#centre(cell);
        for (const rise of [arm, -arm]) {
          crosses.moveTo(x - arm, y - rise);
          crosses.lineTo(x + arm, y + rise);
        }
      }
    }
    [pen.strokeStyle, pen.lineWidth] = [this.colours.css("cross"), pitch * 0.06];
    pen.stroke(crosses);
  }

  /**
   * @param {number[] | Int32Array} cells
   * @param {number} share Its width, as a share of a cell's.
   * @param {boolean} isCased
   */
  #line(cells, share, isCased) {
    const { pen, colours } = this;
    const { pitch, width, height } = this.frame;
    if (cells.length > MAX_DOTS && colours.look.distant) {
      pen.fillStyle = colours.css("route");
      for (let i = 0; i < cells.length; i += cells.length / MAX_DOTS) {
        const [x, y] = this.#centre(cells[Math.floor(i)]);
        pen.fillRect(x - 1, y - 1, 2, 2);
      }
      return;
    }
    const [path, jumps] = [new Path2D(), new Path2D()];
    let wasInSight = false;
    cells.forEach((cell, i) => {
      const [x, y] = this.#centre(cell);
      const reach = 2 * pitch;
      const isNear = x > -reach && y > -reach && x < width + reach && y < height + reach;
      const isInSight = isNear || !maze.plain;
      const isStraight = maze.plain && cell - cells[i - 1] === cells[i + 1] - cell;
      if (i > 0 && isJump(cells[i - 1], cell)) {
        jumps.moveTo(...this.#centre(cells[i - 1]));
        jumps.lineTo(x, y);
        wasInSight = false;
      }
      if (isInSight && !wasInSight) path.moveTo(x, y);
      else if (wasInSight && !(isInSight && isStraight)) path.lineTo(x, y);
      wasInSight = isInSight;
    });
    const thickness = Math.max(pitch * share, 2);
    if (isCased) {
      [pen.strokeStyle, pen.lineWidth] = [colours.css("paper"), thickness + pitch * 0.1];
      pen.stroke(path);
    }
    [pen.strokeStyle, pen.lineWidth] = [colours.css("route"), thickness];
    pen.stroke(path);
    pen.lineWidth = 1.5;
    pen.setLineDash([2, 5]);
    pen.stroke(jumps);
    pen.setLineDash([]);
  }

  #signs() {
    const { pen, colours } = this;
    const { pitch } = this.frame;
    pen.font = `bold ${pitch * 0.5}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline, pen.lineWidth] = ["center", "middle", pitch * 0.14];
    [pen.strokeStyle, pen.fillStyle] = [colours.css("paper"), colours.css("ink")];
    for (const [cell, sign] of maze.signs) {
      pen.strokeText(sign, ...this.#centre(cell), pitch * 0.8);
      pen.fillText(sign, ...this.#centre(cell), pitch * 0.8);
    }
  }

  /** @param {Set<number>} line Cells whose numbers sit in beads. */
  #numbers(line) {
    const { pen, colours } = this;
    const { pitch } = this.frame;
    pen.font = `${pitch * 0.34}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    for (const cell of this.#visibleCells()) {
      if (line.has(cell)) this.#dot(cell, pitch * 0.33, "route");
      pen.fillStyle = colours.css(line.has(cell) ? "paper" : "ink");
      pen.fillText(colours.number(cell), ...this.#centre(cell), pitch * 0.62);
    }
  }

  /** @param {number[]} trail */
  #markers(trail) {
    const { pen, timeline, colours } = this;
    const radius = Math.max(this.frame.pitch * 0.33, Math.min(6, this.frame.width / 80));
    const [rim, tip] = [radius * 0.22, radius * 1.2];
    const goals = new Path2D();
    for (const [x, y] of maze.goals.map((goal) => this.#centre(goal))) {
      goals.moveTo(x, y - tip);
      goals.lineTo(x + tip, y);
      goals.lineTo(x, y + tip);
      goals.lineTo(x - tip, y);
      goals.closePath();
    }
    [pen.strokeStyle, pen.fillStyle] = [colours.css("paper"), colours.css("goal")];
    pen.lineWidth = 2 * rim;
    pen.stroke(goals);
    pen.fill(goals);
    if (maze.start < 0) return;
    this.#dot(maze.start, radius + rim, "paper");
    this.#dot(maze.start, radius, "start");

    const head = timeline.head();
    if (head === undefined || timeline.isFinished) return;
    this.#dot(head, radius + rim, "paper");
    this.#dot(head, radius, "route");
    const from = trail.at(-2);
    const heading = from === undefined ? maze.facing : stepBetween(from, head).reverse();
    if (timeline.walks && heading) this.#arrow(head, heading, radius);
    else this.#dot(head, radius * 0.45, "paper");
  }

  /**
   * @param {number} cell
   * @param {number[]} heading Down, then across.
   * @param {number} radius
   */
  #arrow(cell, [down, across], radius) {
    const { pen } = this;
    pen.save();
    pen.translate(...this.#centre(cell));
    pen.rotate(Math.atan2(down, across));
    pen.scale(radius, radius);
    pen.fillStyle = this.colours.css("paper");
    pen.fill(new Path2D("M.8 0-.5.55-.2 0-.5-.55z"));
    pen.restore();
  }
}
