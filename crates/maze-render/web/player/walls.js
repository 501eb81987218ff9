import { roundStride } from "../dom.js";
import { WALL_BELOW, WALL_RIGHT, colOf, flags, maze, rowOf } from "./maze.js";
import { GUTTER, RULED_WIDTH, visible } from "./view.js";

/** @typedef {OffscreenCanvasRenderingContext2D | CanvasRenderingContext2D} Pen */

/** Below this many pixels to a cell there are too many walls in sight to draw one by one. */
const STROKE_PITCH = 6;

/**
 * @param {number} width
 * @param {number} height
 */
export function offscreen(width, height) {
  const pen = new OffscreenCanvas(width, height).getContext("2d");
  if (!pen) throw new Error("this browser cannot draw");
  return pen;
}

/** Every thin wall in black, a few pixels to a cell. @type {WeakMap<Uint8Array, Pen>} */
const stencils = new WeakMap();

function makeStencil() {
  const pitch = Math.max(maze.rows, maze.cols) > 1024 ? 2 : 3;
  const image = new ImageData(maze.cols * pitch, maze.rows * pitch);
  flags.forEach((flag, cell) => {
    const [row, col] = [Math.floor(cell / maze.cols), cell % maze.cols];
    const corner = ((row + 1) * pitch - 1) * image.width + (col + 1) * pitch - 1;
    for (let i = 0; i <= pitch; i++) {
      if (flag & WALL_RIGHT) image.data[(corner - i * image.width) * 4 + 3] = 255;
      if (flag & WALL_BELOW) image.data[(corner - i) * 4 + 3] = 255;
    }
  });
  const pen = offscreen(image.width, image.height);
  pen.putImageData(image, 0, 0);
  stencils.set(flags, pen);
  return pen;
}

/**
 * Follows a change to one thin wall, since making a large stencil afresh would take a frame.
 * @param {number} cell
 * @param {number} side Its flag.
 */
export function amendStencil(cell, side) {
  const pen = stencils.get(flags);
  if (!pen) return;
  const pitch = pen.canvas.width / maze.cols;
  const [width, height] = side === WALL_RIGHT ? [1, pitch] : [pitch, 1];
  const [x, y] = [(colOf(cell) + 1) * pitch - width, (rowOf(cell) + 1) * pitch - height];
  pen[flags[cell] & side ? "fillRect" : "clearRect"](x, y, width, height);
}

/**
 * Draws the border and the thin walls on an empty layer. A picture keeps its own border.
 * @param {Pen} pen
 * @param {import("./view.js").Frame} frame
 * @param {string} colour
 */
export function drawWalls(pen, frame, colour) {
  const { pitch, left, top } = frame;
  const [across, down] = [maze.cols * pitch, maze.rows * pitch];
  const pixels = maze.thin ? Math.max(1, Math.round((pitch * devicePixelRatio) / 9)) : 1;
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = pixels / devicePixelRatio;
  pen.lineCap = pen.lineJoin = "round";
  if (maze.thin && pitch < STROKE_PITCH) {
    pen.imageSmoothingQuality = "medium";
    pen.globalAlpha = Math.min(1, 0.35 + pitch / 10);
    const stencil = (stencils.get(flags) ?? makeStencil()).canvas;
    pen.drawImage(stencil, left + pitch / 6, top + pitch / 6, across, down);
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = "source-in";
    pen.fillRect(0, 0, frame.width, frame.height);
    pen.globalCompositeOperation = "source-over";
  }
  // A line of odd width is sharp only if it runs through the middle of pixels.
  const nudge = (pixels % 2) / 2 / devicePixelRatio;
  pen.translate(left + nudge, top + nudge);
  if (!maze.backdrop) pen.strokeRect(0, 0, across, down);
  if (!maze.thin || pitch < STROKE_PITCH) return;

  const { firstRow, firstCol, endRow, endCol } = visible(frame);
  for (let row = firstRow; row < endRow; row++) {
    pen.beginPath();
    for (let col = firstCol; col < endCol; col++) {
      const [flag, x, y] = [flags[row * maze.cols + col], (col + 1) * pitch, (row + 1) * pitch];
      if (!(flag & (WALL_RIGHT | WALL_BELOW))) continue;
      pen.moveTo(x, flag & WALL_RIGHT ? y - pitch : y);
      pen.lineTo(x, y);
      if (flag & WALL_BELOW) pen.lineTo(x - pitch, y);
    }
    pen.stroke();
  }
}

/**
 * Numbers the rows and columns, so that a cell can be found from its name.
 * @param {Pen} pen
 * @param {import("./view.js").Frame} frame
 * @param {import("./colours.js").Colours} colours
 */
export function drawRulers(pen, frame, colours) {
  const { pitch, left, top, width, height } = frame;
  if (width < RULED_WIDTH || maze.plan) return;
  const [x, y] = [Math.max(left - 7, GUTTER - 3), Math.max(top - 5, GUTTER * 0.55)];
  pen.fillStyle = colours.css("paper");
  if (left < x) pen.fillRect(0, 0, x + 3, height);
  if (top < y) pen.fillRect(0, 0, width, y + 2);

  const { firstRow, firstCol, endRow, endCol } = visible(frame);
  const stride = roundStride((Math.max(endRow, endCol) > 100 ? 34 : 19) / pitch);
  pen.fillStyle = colours.css("muted");
  pen.font = `${Math.min(14, Math.max(10, pitch * 0.35))}px system-ui, sans-serif`;
  [pen.textAlign, pen.textBaseline] = ["center", "bottom"];
  for (let col = Math.ceil(firstCol / stride) * stride; col < endCol; col += stride) {
    const centre = left + (col + 0.5) * pitch;
    if (centre > x) pen.fillText(String(col), centre, y);
  }
  [pen.textAlign, pen.textBaseline] = ["right", "middle"];
  for (let row = Math.ceil(firstRow / stride) * stride; row < endRow; row += stride) {
    const centre = top + (row + 0.5) * pitch;
    if (centre > y) pen.fillText(String(row), x, centre);
  }
}
