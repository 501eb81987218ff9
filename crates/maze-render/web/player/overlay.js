import { BLOCKED, WALL_BELOW, WALL_RIGHT, colOf, flags, maze, rowOf } from "./maze.js";
import { Mark } from "./timeline.js";
import { visible } from "./view.js";

/** The least pixels to a cell for veiled walls, for rings and crosses, and for numbers. */
const VEIL_PITCH = 6;
const SYMBOL_PITCH = 13;
const NUMBER_PITCH = 24;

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
    if (timeline.walks && frame.pitch >= VEIL_PITCH && !maze.backdrop) this.#veil();
    const hasNumbers = frame.pitch >= NUMBER_PITCH && (colours.look.heat || maze.weights !== null);
    if (frame.pitch >= SYMBOL_PITCH && !hasNumbers) this.#symbols();
    // From afar the stack is part of the floor, since so long a line is slow to draw.
    const stack = colours.look.distant ? [] : timeline.stack;
    const line = timeline.isFinished ? timeline.search.line : stack;
    const trail = timeline.walks && !timeline.isFinished ? timeline.trail() : [];
    this.#line(trail, 0.1, false);
    this.#line(line, hasNumbers ? 0.16 : 0.28, frame.pitch >= SYMBOL_PITCH && !hasNumbers);
    if (hasNumbers) this.#numbers(new Set(line));
    this.#markers(trail);
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  #centre(cell) {
    const { pitch, left, top } = this.frame;
    return [left + (colOf(cell) + 0.5) * pitch, top + (rowOf(cell) + 0.5) * pitch];
  }

  *#visibleCells() {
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
   * @param {number[]} cells
   * @param {number} share Its width, as a share of a cell's.
   * @param {boolean} isCased
   */
  #line(cells, share, isCased) {
    const { pen, colours } = this;
    const { pitch, width, height } = this.frame;
    const path = new Path2D();
    let wasInSight = false;
    cells.forEach((cell, i) => {
      const [x, y] = this.#centre(cell);
      const reach = 2 * pitch;
      const isInSight = x > -reach && y > -reach && x < width + reach && y < height + reach;
      const isStraight = cell - cells[i - 1] === cells[i + 1] - cell;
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
    this.#dot(maze.start, radius + rim, "paper");
    this.#dot(maze.start, radius, "start");

    const head = timeline.head();
    if (head === undefined || timeline.isFinished) return;
    this.#dot(head, radius + rim, "paper");
    this.#dot(head, radius, "route");
    const from = trail.at(-2);
    const heading =
      from === undefined ? maze.facing : [rowOf(head) - rowOf(from), colOf(head) - colOf(from)];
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
