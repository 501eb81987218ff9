// Draws shapes, levels and graphs, which have no rows and columns to make a bitmap of.

import { figure } from "../dom.js";
import { WALL_BELOW, WALL_RIGHT, centreOf, colOf, flags, maze, rowOf } from "./maze.js";

/** @typedef {import("./maze.js").Plan} Plan */
/** @typedef {import("./walls.js").Pen} Pen */
/** @typedef {import("./view.js").Frame} Frame */

const NODE_RADIUS = 0.55;
/** The least pixels to a cell for the names and the weights of a graph. */
const LABEL_PITCH = 9;

/**
 * @param {CanvasPath} path
 * @param {number[]} points Across and down in turn.
 */
function addLine(path, points, first = 0) {
  path.moveTo(points[first], points[first + 1]);
  for (let i = first + 2; i < points.length; i += 2) path.lineTo(points[i], points[i + 1]);
}

/**
 * @param {Pen} pen
 * @param {Frame} frame
 */
function useCellUnits(pen, { pitch, left, top }) {
  pen.resetTransform();
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(pitch, 0, 0, pitch, left, top);
  pen.lineCap = pen.lineJoin = "round";
}

/**
 * @param {Pen} pen
 * @param {Plan} plan
 * @param {Frame} frame
 * @param {Iterable<number>} cells
 * @param {Uint32Array} pixels The colour of each cell.
 */
export function fillCells(pen, plan, frame, cells, pixels) {
  useCellUnits(pen, frame);
  // The stroke closes the seams between cells.
  pen.lineWidth = 0.7 / frame.pitch / devicePixelRatio;
  let colour;
  for (const cell of cells) {
    const points = plan.cells[cell];
    if (points.length === 0) continue;
    if (colour !== pixels[cell]) {
      colour = pixels[cell];
      pen.fillStyle = pen.strokeStyle = `rgb(${new Uint8Array(pixels.buffer, cell * 4, 3)})`;
    }
    pen.beginPath();
    if (plan.graph) pen.arc(points[0], points[1], NODE_RADIUS, 0, 2 * Math.PI);
    else addLine(pen, points, 2);
    pen.closePath();
    pen.fill();
    if (frame.pitch > 5) pen.stroke();
  }
}

/**
 * The walls or the edges, and the captions.
 * @param {Pen} pen
 * @param {Plan} plan
 * @param {Frame} frame
 * @param {import("./colours.js").Colours} colours
 */
export function drawPlan(pen, plan, frame, colours) {
  const { pitch, left, top } = frame;
  /** @type {(words: string, x: number, y: number, size: number) => void} */
  const write = (words, x, y, size) => {
    pen.save();
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.font = `${Math.min(Math.max(size * pitch, 11), 22)}px system-ui, sans-serif`;
    [pen.textAlign, pen.textBaseline, pen.lineWidth] = ["center", "middle", 4];
    [pen.strokeStyle, pen.fillStyle] = [colours.css("paper"), colours.css("ink")];
    pen.strokeText(words.slice(0, 30), left + x * pitch, top + y * pitch);
    pen.fillText(words.slice(0, 30), left + x * pitch, top + y * pitch);
    pen.restore();
  };
  useCellUnits(pen, frame);
  [pen.strokeStyle, pen.lineWidth] = [
    colours.css("wall"),
    Math.max(plan.graph ? 0.04 : 0.11, 0.7 / pitch),
  ];
  const lines = plan.graph
    ? graphLines(plan.graph)
    : plan.walls.length
      ? plan.walls
      : squareWalls(plan);
  for (const line of lines) {
    pen.beginPath();
    addLine(pen, line);
    pen.stroke();
  }
  plan.captions.forEach(([x, y], level) => write(`Level ${level}`, x, y, 0.8));
  if (!plan.graph) return;
  for (const [x, y] of plan.cells) {
    pen.beginPath();
    pen.arc(x, y, NODE_RADIUS, 0, 2 * Math.PI);
    pen.stroke();
  }
  if (pitch < LABEL_PITCH) return;
  const { names, edges } = plan.graph;
  const isWeighted = edges.some(([, , weight]) => weight !== 1);
  for (const [from, to, weight] of isWeighted ? edges : []) {
    const [a, b] = [centreOf(from), centreOf(to)];
    write(figure(weight), a[0] * 0.58 + b[0] * 0.42, a[1] * 0.58 + b[1] * 0.42, 0.3);
  }
  plan.cells.forEach(([x, y], node) => write(names[node], x, y - NODE_RADIUS - 0.3, 0.4));
}

/** @param {Plan} plan */
function* squareWalls({ cells, level_rows: rows }) {
  for (const [cell, [x, y]] of cells.entries()) {
    if (x === undefined) continue;
    const [row, col] = [rowOf(cell) % (rows + 1), colOf(cell)];
    if (row === 0) yield [x - 0.5, y - 0.5, x + 0.5, y - 0.5];
    if (col === 0) yield [x - 0.5, y - 0.5, x - 0.5, y + 0.5];
    if (col === maze.cols - 1 || flags[cell] & WALL_RIGHT)
      yield [x + 0.5, y - 0.5, x + 0.5, y + 0.5];
    if (row === rows - 1 || flags[cell] & WALL_BELOW) yield [x - 0.5, y + 0.5, x + 0.5, y + 0.5];
  }
}

/** @param {NonNullable<Plan["graph"]>} graph */
function* graphLines({ edges, directed }) {
  for (const [from, to] of edges.filter(([one, other]) => one !== other)) {
    const [[x, y], [endX, endY]] = [centreOf(from), centreOf(to)];
    const heading = Math.atan2(endY - y, endX - x);
    /** @type {(origin: number[], far: number, turn?: number) => number[]} */
    const along = (origin, far, turn = 0) => [
      origin[0] + far * Math.cos(heading + turn),
      origin[1] + far * Math.sin(heading + turn),
    ];
    const tip = along([endX, endY], -NODE_RADIUS);
    yield [...along([x, y], NODE_RADIUS), ...tip];
    if (directed) yield [...along(tip, -0.45, 0.45), ...tip, ...along(tip, -0.45, -0.45)];
  }
}
