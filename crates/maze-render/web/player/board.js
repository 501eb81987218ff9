import { colOf, flags, maze, rowOf } from "./maze.js";
import { Mark } from "./timeline.js";
import { visible } from "./view.js";
import { drawRulers, drawWalls, offscreen } from "./walls.js";

/** The least pixels to a cell for the stack as a line, for rings and crosses, and for numbers. */
const LINE_PITCH = 5;
const SYMBOL_PITCH = 13;
const NUMBER_PITCH = 24;

export const backdrop = new Image();

/** Draws one search. The floor is a bitmap with a pixel to a cell, so a step costs one pixel. */
export class Board {
  #image = new ImageData(maze.cols, maze.rows);
  #pixels = new Uint32Array(this.#image.data.buffer);
  #floor = offscreen(maze.cols, maze.rows);
  #walls = offscreen(1, 1);
  /** What the floor and the walls were last drawn for. */
  #drawnFor = { floor: "", walls: "" };
  /** @type {import("./view.js").Frame} */
  #frame = { pitch: 1, left: 0, top: 0, width: 0, height: 0 };

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./timeline.js").Timeline} timeline
   * @param {import("./colours.js").Colours} colours
   */
  constructor(canvas, timeline, colours) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw");
    this.pen = pen;
    this.timeline = timeline;
    this.colours = colours;
  }

  /** @param {number} cell */
  recolour(cell) {
    const mark = this.timeline.marks[cell];
    const isLine = mark === Mark.stacked && this.#frame.pitch < LINE_PITCH;
    this.#pixels[cell] = isLine ? this.colours.route : this.colours.floor(cell, mark);
  }

  /** @param {import("./view.js").Frame} frame */
  draw(frame) {
    const { pen, timeline, colours } = this;
    this.#frame = frame;
    const [width, height] = [frame.width, frame.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, frame.width + 1, frame.height + 1);
    pen.lineCap = pen.lineJoin = "round";

    this.#drawFloor();
    if (!maze.backdrop) this.#drawWalls();
    const hasNumbers = frame.pitch >= NUMBER_PITCH && (colours.heat || maze.weights !== null);
    if (frame.pitch >= SYMBOL_PITCH && !hasNumbers) this.#drawSymbols();
    const stack = frame.pitch >= LINE_PITCH ? timeline.stack : [];
    const line = timeline.isFinished ? timeline.search.route : stack;
    this.#drawLine(line, hasNumbers ? 0.16 : 0.28);
    if (hasNumbers) this.#drawNumbers(new Set(line));
    this.#drawMarkers();
    drawRulers(pen, frame, colours);
  }

  #drawFloor() {
    const { pen, colours } = this;
    const { pitch, left, top } = this.#frame;
    const look = [colours.css("paper"), colours.heat, pitch < LINE_PITCH].join();
    if (this.#drawnFor.floor !== look) flags.forEach((_, cell) => this.recolour(cell));
    this.#drawnFor.floor = look;

    pen.imageSmoothingEnabled = pitch * devicePixelRatio < 3;
    if (maze.backdrop && backdrop.width) {
      const [down, across] = maze.backdrop.pitch.map((pixels) => pitch / pixels);
      const [above, before] = maze.backdrop.origin;
      const [x, y] = [left - before * across, top - above * down];
      pen.drawImage(backdrop, x, y, backdrop.width * across, backdrop.height * down);
    }
    this.#floor.putImageData(this.#image, 0, 0);
    pen.drawImage(this.#floor.canvas, left, top, maze.cols * pitch, maze.rows * pitch);
  }

  #drawWalls() {
    const { width, height } = this.pen.canvas;
    const colour = this.colours.css("wall");
    const look = [colour, width, ...Object.values(this.#frame)].join();
    if (this.#drawnFor.walls !== look) {
      Object.assign(this.#walls.canvas, { width, height });
      this.#walls.setTransform(this.pen.getTransform());
      drawWalls(this.#walls, this.#frame, colour);
    }
    this.#drawnFor.walls = look;
    this.pen.drawImage(
      this.#walls.canvas,
      0,
      0,
      width / devicePixelRatio,
      height / devicePixelRatio,
    );
  }

  /**
   * @param {number} cell
   * @returns {[number, number]}
   */
  #centre(cell) {
    const { pitch, left, top } = this.#frame;
    return [left + (colOf(cell) + 0.5) * pitch, top + (rowOf(cell) + 0.5) * pitch];
  }

  *#visibleCells() {
    const { firstRow, firstCol, endRow, endCol } = visible(this.#frame);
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

  #drawSymbols() {
    const { pen, timeline } = this;
    const { pitch } = this.#frame;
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
   * @param {number} share The line's width, in cells.
   */
  #drawLine(cells, share) {
    const { pen, colours } = this;
    const { pitch, width, height } = this.#frame;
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
    if (pitch >= SYMBOL_PITCH) {
      [pen.strokeStyle, pen.lineWidth] = [colours.css("paper"), thickness + pitch * 0.1];
      pen.stroke(path);
    }
    [pen.strokeStyle, pen.lineWidth] = [colours.css("route"), thickness];
    pen.stroke(path);
  }

  /** @param {Set<number>} line Cells whose numbers sit in beads. */
  #drawNumbers(line) {
    const { pen, colours } = this;
    const { pitch } = this.#frame;
    pen.font = `${pitch * 0.34}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    for (const cell of this.#visibleCells()) {
      if (line.has(cell)) this.#dot(cell, pitch * 0.33, "route");
      pen.fillStyle = colours.css(line.has(cell) ? "paper" : "ink");
      pen.fillText(colours.number(cell), ...this.#centre(cell), pitch * 0.62);
    }
  }

  #drawMarkers() {
    const { pen, timeline, colours } = this;
    const radius = Math.max(this.#frame.pitch * 0.33, 6);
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
