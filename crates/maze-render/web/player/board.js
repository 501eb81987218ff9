import { flags, maze } from "./maze.js";
import { Overlay } from "./overlay.js";
import { drawPlan, fillCells } from "./plan.js";
import { drawRulers, drawWalls, offscreen } from "./walls.js";

/** @typedef {import("./colours.js").Colours} Colours */
/** @typedef {import("./view.js").Frame} Frame */

/** For a backdrop that comes as an address. */
export const backdrop = new Image();

/** Draws one search. The floor is a bitmap with a pixel to a cell, so a step costs one pixel. */
export class Board {
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array();
  #floor = offscreen(1, 1);
  #walls = offscreen(1, 1);
  /** What it was last drawn in. New colours draw everything afresh. @type {Colours | undefined} */
  #colours;
  /** What the walls were last drawn for. */
  #wallsLook = "";
  /** The cells of a plan that have changed since it was drawn. @type {Set<number>} */
  #changed = new Set();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("this browser cannot draw");
    this.pen = pen;
  }

  /**
   * @param {number} cell
   * @param {number} mark
   * @param {Colours} colours
   */
  recolour(cell, mark, colours) {
    if (colours !== this.#colours) return;
    this.#pixels[cell] = colours.floor(cell, mark);
    if (maze.plan) this.#changed.add(cell);
  }

  /**
   * @param {import("./timeline.js").Timeline} timeline
   * @param {Frame} frame
   * @param {Colours} colours
   */
  draw(timeline, frame, colours) {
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
    const look = [width, ...Object.values(frame)].join();
    const isStale = this.#wallsLook !== look || this.#colours !== colours;
    if (flags.length) this.#drawFloor(timeline.marks, frame, colours, isStale);
    if (isStale) this.#drawWalls(frame, colours);
    this.#copy(this.#walls);
    [this.#colours, this.#wallsLook] = [colours, look];
    new Overlay(pen, timeline, frame, colours).draw();
    // A route runs along the edges of a graph, and would hide its labels.
    if (maze.plan?.graph) this.#copy(this.#walls);
    drawRulers(pen, frame, colours);
  }

  /**
   * @param {Frame} frame
   * @param {Colours} colours
   */
  #drawBackdrop({ pitch, left, top }, colours) {
    const image = maze.backdrop?.image ?? backdrop;
    if (!maze.backdrop || !image.width) return;
    const [down, across] = maze.backdrop.pitch.map((pixels) => pitch / pixels);
    const [above, before] = maze.backdrop.origin;
    const [x, y] = [left - before * across, top - above * down];
    this.pen.globalAlpha = colours.look.distant && !maze.isTraced ? 0.5 : 1;
    this.pen.drawImage(image, x, y, image.width * across, image.height * down);
    this.pen.globalAlpha = 1;
  }

  /**
   * @param {Uint8Array} marks
   * @param {Frame} frame
   * @param {Colours} colours
   * @param {boolean} isStale
   */
  #drawFloor(marks, frame, colours, isStale) {
    if (this.#image.width !== maze.cols || this.#pixels.length !== flags.length) {
      this.#image = new ImageData(maze.cols, maze.rows);
      this.#pixels = new Uint32Array(this.#image.data.buffer);
    }
    for (let cell = 0; this.#colours !== colours && cell < flags.length; cell++) {
      this.#pixels[cell] = colours.floor(cell, marks[cell]);
    }
    const { width, height } = maze.plan ? this.pen.canvas : this.#image;
    if (isStale) Object.assign(this.#floor.canvas, { width, height });
    if (maze.plan) {
      fillCells(
        this.#floor,
        maze.plan,
        frame,
        isStale ? flags.keys() : this.#changed,
        this.#pixels,
      );
      this.#changed.clear();
      return this.#copy(this.#floor);
    }
    const { pitch, left, top } = frame;
    this.#floor.putImageData(this.#image, 0, 0);
    this.pen.drawImage(this.#floor.canvas, left, top, maze.cols * pitch, maze.rows * pitch);
  }

  /**
   * @param {Frame} frame
   * @param {Colours} colours
   */
  #drawWalls(frame, colours) {
    const { width, height } = this.pen.canvas;
    Object.assign(this.#walls.canvas, { width, height });
    if (maze.plan) return drawPlan(this.#walls, maze.plan, frame, colours);
    this.#walls.setTransform(this.pen.getTransform());
    drawWalls(this.#walls, frame, colours.css(maze.isTraced ? "tracing" : "wall"));
    this.#walls.setTransform(this.pen.getTransform());
    this.#walls.fillStyle = colours.css("ink");
    maze.lettering?.(this.#walls, frame);
  }

  /** @param {OffscreenCanvasRenderingContext2D} layer As large as the board. */
  #copy({ canvas }) {
    this.pen.drawImage(
      canvas,
      0,
      0,
      canvas.width / devicePixelRatio,
      canvas.height / devicePixelRatio,
    );
  }
}
