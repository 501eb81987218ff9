import { colOf, maze, rowOf } from "./maze.js";
import { Mark } from "./timeline.js";
import { visible } from "./view.js";

/** The least pixels to a cell for rings and crosses, and for numbers. */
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
    const hasNumbers = frame.pitch >= NUMBER_PITCH && (colours.look.heat || maze.weights !== null);
    if (frame.pitch >= SYMBOL_PITCH && !hasNumbers) this.#symbols();
    // From afar the stack is part of the floor, since so long a line is slow to draw.
    const stack = colours.look.distant ? [] : timeline.stack;
    const line = timeline.isFinished ? timeline.search.route : stack;
    this.#line(line, hasNumbers);
    if (hasNumbers) this.#numbers(new Set(line));
    this.#markers();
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
   * @param {boolean} hasNumbers
   */
  #line(cells, hasNumbers) {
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
    const thickness = Math.max(pitch * (hasNumbers ? 0.16 : 0.28), 2);
    if (pitch >= SYMBOL_PITCH && !hasNumbers) {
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

  #markers() {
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
    this.#dot(head, radius * 0.45, "paper");
  }
}
