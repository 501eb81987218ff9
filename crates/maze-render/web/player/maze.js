import { embeddedData } from "../dom.js";

/**
 * One search. A cell is its row times the number of columns, plus its column.
 * @typedef {object} Search
 * @property {string} name
 * @property {string} about
 * @property {string[]} kinds The names of the events that it uses.
 * @property {number[]} events Eight times the change of cell, plus the index of the kind.
 * @property {(number | null)[]} priorities One for each `enqueue`, until no more have one.
 * @property {"solved" | "unreachable" | "gave_up"} status
 * @property {boolean} shortest Whether it guarantees a shortest route.
 * @property {number[]} line The cells of the route, as it is drawn.
 * @property {number | null} steps
 * @property {number | null} cost
 */

/**
 * @typedef {object} Maze
 * @property {string} title
 * @property {number} rows
 * @property {number} cols
 * @property {boolean} thin
 * @property {string} cells In base 64, a byte of flags for each.
 * @property {number} start
 * @property {number[] | null} facing Down, then across.
 * @property {number[]} goals
 * @property {number[] | null} weights
 * @property {number[] | null} distances Negative where no route leads.
 * @property {{url: string, origin: number[], pitch: number[]} | null} backdrop Down, then across.
 * @property {Search[]} lanes
 */

export const maze = /** @type {Maze} */ (embeddedData());

export const BLOCKED = 1;
export const WALL_RIGHT = 2;
export const WALL_BELOW = 4;

const flagText = atob(maze.cells);
export const flags = new Uint8Array(flagText.length).map((_, cell) => flagText.charCodeAt(cell));

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / maze.cols);

/** @param {number} cell */
export const colOf = (cell) => cell % maze.cols;

/** @param {number} cell */
export const nameOf = (cell) => `${rowOf(cell)},${colOf(cell)}`;
