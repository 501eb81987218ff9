// The package's face. `cargo xtask npm` generates the types that it imports.

import { MazeError, call } from "./engine.js";

export { MazeError };

/** @typedef {Extract<import("./solve.js").Record, {type: "result"}>} Result */
/** @typedef {Extract<import("./solve.js").Record, {type: "event"}>} SearchEvent */
/** @typedef {Extract<import("./check.js").CheckLine, {type: "check"}>} Grade */
/** @typedef {Extract<import("./generate.js").GenerateLine, {type: "generated"}>} Generated */

/**
 * A file's text or bytes, or anything that JSON would hold, such as an array of rows.
 * @typedef {string | ArrayBuffer | ArrayBufferView | object} Source
 */

/**
 * @typedef {object} FileOptions
 * @property {number} [index] Which of the file's mazes or queries, from 0, if it has several.
 * @property {string} [file] The file's name, for records and titles.
 * @property {Source} [companion] The picture of a ROS map, or the map of a scenario.
 * @typedef {import("./settings.js").Settings & FileOptions} Options The command's flags.
 */

/**
 * @typedef {object} Reading
 * @property {string} format
 * @property {number | null} levels Null unless there are several.
 * @property {number | null} rows Null for a graph.
 * @property {number | null} cols
 * @property {Result["start"]} start Null where the file does not settle the ends.
 * @property {NonNullable<Result["goals"]>} goals
 * @property {string[]} assumed Each thing that the file did not state, in words.
 * @typedef {Reading & {source: Uint8Array, options: Options}} Maze
 */

/**
 * @typedef {object} GenerateOptions
 * @property {string} [algorithm] The generator. The default is backtracker.
 * @property {number | readonly [number, number]} [size] The rooms down and across, or the rings.
 * @property {"hex" | "triangle" | "polar"} [shape]
 * @property {number} [levels]
 * @property {number | bigint} [seed] Without it, one is chosen, and the record gives it.
 * @property {number} [index] Which maze of the seed's set.
 * @property {number} [braid] The share of dead ends to open into loops.
 * @property {number} [density] The share of tiles that begin as rock.
 * @property {boolean} [unsolvable]
 * @property {boolean} [thin]
 * @property {"usual" | "random"} [ends]
 * @property {number} [minSteps]
 * @property {string} [format] Any format that is text.
 */

/**
 * @typedef {object} CheckOptions
 * @property {string} [notation] How the answer is written, where that is ambiguous.
 * @property {string} [answerPattern] Where it is in a longer reply.
 * @property {string} [answerField] The field of a JSON record that holds it.
 * @property {boolean} [anyRoute] Accept a legal route of any length.
 * @property {string} [visits] The search whose order of visits it lists.
 */

/**
 * @typedef {object} RenderOptions
 * @property {"maze" | "route" | "search" | "heat"} [show]
 * @property {Source} [route] Somebody's answer, to draw with where it goes wrong.
 * @property {boolean} [closest]
 * @property {number} [step] Stop a still picture of the search after this many events.
 * @property {readonly string[]} [race] The algorithms that a page races.
 * @property {number} [seconds] How long a GIF takes.
 * @property {number} [cellSize] In pixels.
 * @property {boolean} [dark]
 * @property {boolean} [redraw] Draw the walls afresh, and not on the maze's own picture.
 */

/**
 * By its fields, so that a copy, such as a worker gets, is a maze too.
 * @param {Source} source
 * @returns {source is Maze}
 */
const isMaze = (source) => Object(source).source instanceof Uint8Array;

/**
 * What JSON would lose. It writes a number that is not finite as null, which is an open cell.
 * @type {(key: string, value: unknown) => unknown}
 */
function plain(_, value) {
  if (ArrayBuffer.isView(value)) return Object.values(value);
  const isLost = typeof value === "bigint" || (typeof value === "number" && !isFinite(value));
  return isLost ? String(value) : value;
}

/** @param {unknown} source */
function bytesOf(source) {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  const text = typeof source === "string" ? source : JSON.stringify(source, plain);
  return new TextEncoder().encode(text);
}

/**
 * @template Reply
 * @param {string} job
 * @param {Source} source
 * @param {object} own
 * @param {Source} [answer]
 * @returns {[Reply, Uint8Array<ArrayBuffer>]}
 */
function ask(job, source, own, answer) {
  const maze = isMaze(source) ? source : { source, options: {} };
  const { file, companion, ...rest } = /** @type {Options} */ ({ ...maze.options, ...own });
  const flag = (/** @type {string} */ name) => name.replace(/[A-Z]/g, "-$&").toLowerCase();
  const options = Object.fromEntries(
    Object.entries(rest).map(([name, to]) => [flag(name), plain(name, to)]),
  );
  const files = { bytes: bytesOf(maze.source), companion: bytesOf(companion) };
  return call({ job, options, name: file, ...files, answer: bytesOf(answer) });
}

/**
 * Reads a maze. Every other function takes the result, with these options as its defaults.
 * @param {Source} source
 * @param {Options} [options]
 * @returns {Maze}
 */
export function read(source, options = {}) {
  const earlier = isMaze(source) ? source : undefined;
  const own = {
    source: earlier?.source ?? bytesOf(source).slice(),
    options: { ...earlier?.options, ...options },
  };
  return { .../** @type {Reading} */ (ask("read", own.source, own.options)[0]), ...own };
}

/**
 * Gives the record of `maze solve --json`. No route is a `status`, and not an error.
 * @param {Maze | Source} maze
 * @param {Options & {closest?: boolean}} [options]
 */
export function solve(maze, options = {}) {
  const [result, file] = /** @type {[Result, Uint8Array]} */ (ask("solve", maze, options));
  if (file.length > 0) result.path = cellsBetween(new Int32Array(file.buffer), result.steps ?? 0);
  return result;
}

/**
 * @param {Int32Array} corners Rows and columns in turn.
 * @param {number} steps
 */
function cellsBetween(corners, steps) {
  /** @type {[number, number][]} */
  const cells = new Array(steps + 1);
  for (let step = 0, next = 2, row = corners[0], col = corners[1]; step <= steps; step++) {
    cells[step] = [row, col];
    if (row === corners[next] && col === corners[next + 1]) next += 2;
    if (step === steps) break;
    row += Math.sign(corners[next] - row);
    col += Math.sign(corners[next + 1] - col);
  }
  return cells;
}

/**
 * Solves, and lists each thing that the search did.
 * @param {Maze | Source} maze
 * @param {Options & {closest?: boolean}} [options]
 */
export function trace(maze, options = {}) {
  const [events, result] = /** @type {[SearchEvent[], Result]} */ (ask("trace", maze, options)[0]);
  return { events, result };
}

/**
 * Makes the maze that `maze generate` makes. It is the record's `text`.
 * @param {GenerateOptions} [options]
 */
export function generate(options = {}) {
  const seed = options.seed ?? Math.floor(Math.random() * 2 ** 32);
  return /** @type {Generated & {text: string}} */ (ask("generate", "", { ...options, seed })[0]);
}

/**
 * Grades an answer in any form that `maze check` reads, such as letters or a list of cells.
 * @param {Maze | Source} maze
 * @param {Source} answer
 * @param {Options & CheckOptions} [options]
 */
export function check(maze, answer, options = {}) {
  return /** @type {Grade} */ (ask("check", maze, options, answer)[0]);
}

/**
 * Draws as `maze render` does. A PNG or a GIF is bytes, and the rest are text.
 * @template {"svg" | "png" | "gif" | "html" | "txt" | "dot"} Kind
 * @param {Maze | Source} maze
 * @param {Kind} to
 * @param {Options & RenderOptions} [options]
 */
export function render(maze, to, { route, ...options } = {}) {
  const [, bytes] = ask("render", maze, { ...options, to }, route);
  const file = to === "png" || to === "gif" ? bytes : new TextDecoder().decode(bytes);
  return /** @type {Kind extends "png" | "gif" ? Uint8Array<ArrayBuffer> : string} */ (file);
}

/**
 * Writes the maze in a format, and says what that format cannot hold.
 * @param {Maze | Source} maze
 * @param {string} to
 * @param {Options} [options]
 */
export function convert(maze, to, options = {}) {
  const [changes, bytes] = /** @type {[string[], Uint8Array<ArrayBuffer>]} */ (
    ask("convert", maze, { ...options, to })
  );
  return { bytes, changes };
}
