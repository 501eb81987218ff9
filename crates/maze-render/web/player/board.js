import { flags, maze } from "./maze.js";
import { Overlay } from "./overlay.js";
import { drawRulers, drawWalls, offscreen } from "./walls.js";

/** @typedef {import("./colours.js").Colours} Colours */
/** @typedef {import("./view.js").Frame} Frame */

export const backdrop = new Image();

/** Draws one search. The floor is a bitmap with a pixel to a cell, so a step costs one pixel. */
export class Board {
  #image = new ImageData(maze.cols, maze.rows);
  #pixels = new Uint32Array(this.#image.data.buffer);
  #floor = offscreen(maze.cols, maze.rows);
  #walls = offscreen(1, 1);
  /** What the floor was last drawn in. @type {Colours | undefined} */
  #floorColours;
  /** What the walls were last drawn for. */
  #wallsLook = "";

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./timeline.js").Timeline} timeline
   */
  constructor(canvas, timeline) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw");
    this.pen = pen;
    this.timeline = timeline;
  }

  /**
   * @param {number} cell
   * @param {Colours} colours
   */
  recolour(cell, colours) {
    this.#pixels[cell] = colours.floor(cell, this.timeline.marks[cell]);
  }

  /**
   * @param {Frame} frame
   * @param {Colours} colours
   */
  draw(frame, colours) {
    const { pen } = this;
    const [width, height] = [frame.width, frame.height].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    if (pen.canvas.width !== width || pen.canvas.height !== height) {
      Object.assign(pen.canvas, { width, height });
    }
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, frame.width + 1, frame.height + 1);
    pen.imageSmoothingEnabled = frame.pitch * devicePixelRatio < 3;
    pen.imageSmoothingQuality = "medium";

    this.#drawBackdrop(frame, colours);
    this.#drawFloor(frame, colours);
    this.#drawWalls(frame, colours);
    new Overlay(pen, this.timeline, frame, colours).draw();
    drawRulers(pen, frame, colours);
  }

  /**
   * @param {Frame} frame
   * @param {Colours} colours
   */
  #drawBackdrop({ pitch, left, top }, colours) {
    if (!maze.backdrop || !backdrop.width) return;
    const [down, across] = maze.backdrop.pitch.map((pixels) => pitch / pixels);
    const [above, before] = maze.backdrop.origin;
    const [x, y] = [left - before * across, top - above * down];
    this.pen.globalAlpha = colours.look.distant ? 0.5 : 1;
    this.pen.drawImage(backdrop, x, y, backdrop.width * across, backdrop.height * down);
    this.pen.globalAlpha = 1;
  }

  /**
   * @param {Frame} frame
   * @param {Colours} colours
   */
  #drawFloor({ pitch, left, top }, colours) {
    if (this.#floorColours !== colours) flags.forEach((_, cell) => this.recolour(cell, colours));
    this.#floorColours = colours;
    this.#floor.putImageData(this.#image, 0, 0);
    this.pen.drawImage(this.#floor.canvas, left, top, maze.cols * pitch, maze.rows * pitch);
  }

  /**
   * @param {Frame} frame
   * @param {Colours} colours
   */
  #drawWalls(frame, colours) {
    const { width, height } = this.pen.canvas;
    const colour = colours.css("wall");
    const look = [colour, width, ...Object.values(frame)].join();
    if (this.#wallsLook !== look) {
      Object.assign(this.#walls.canvas, { width, height });
      this.#walls.setTransform(this.pen.getTransform());
      drawWalls(this.#walls, frame, colour);
    }
    this.#wallsLook = look;
    const [across, down] = [width / devicePixelRatio, height / devicePixelRatio];
    this.pen.drawImage(this.#walls.canvas, 0, 0, across, down);
  }
}
