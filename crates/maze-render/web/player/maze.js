import { decoded } from "../dom.js";

/**
 * One search. A cell is its row times the number of columns, plus its column.
 * @typedef {object} Search
 * @property {string} name
 * @property {string} about
 * @property {string[]} kinds The names of the events that it uses.
 * @property {number[] | Int32Array} events Eight times the change of cell, plus the index of the kind.
 * @property {(number | null)[] | Float64Array} priorities One for each `enqueue`, until no more have one.
 * @property {"solved" | "unreachable" | "gave_up" | "not_run"} status
 * @property {boolean} shortest Whether it guarantees a shortest route.
 * @property {number[] | Int32Array} line The cells of the route, as it is drawn.
 * @property {number | null} steps
 * @property {number | null} cost
 * @property {number | null} [best] The least cost, where it is known apart from any lane.
 * @property {string} [remark] What to add when it has finished.
 */

/**
 * @typedef {object} Maze
 * @property {string} title
 * @property {number} rows
 * @property {number} cols
 * @property {boolean} thin
 * @property {string | Uint8Array} cells A byte of flags for each, perhaps in base 64.
 * @property {number} start Negative if there is none yet.
 * @property {number[] | null} facing Down, then across.
 * @property {number[]} goals
 * @property {number[] | Float64Array | null} weights
 * @property {number[] | null} distances Negative where no route leads.
 * @property {Backdrop | null} backdrop
 * @property {boolean} plain Whether it is one level of squares, with no rules.
 * @property {Plan | null} plan
 * @property {[number, string][]} signs What to write in each cell that a rule is about.
 * @property {boolean} [isTraced] Whether the walls are a tint, which lets their original show.
 * @property {Lettering} [lettering] Writes the text that it was read from.
 * @property {Search[]} lanes
 */

/**
 * The picture that a maze was read from. The origin and the pitch are down, then across.
 * @typedef {{url?: string, image?: ImageBitmap, origin: number[], pitch: number[]}} Backdrop
 */

/**
 * Where the cells of a shape, of levels or of a graph lie. Points are across, then down.
 * @typedef {object} Plan
 * @property {number[]} size
 * @property {number[][]} cells For each, its centre and then its corners, or nothing.
 * @property {number[][]} walls Those of a shape.
 * @property {number[][]} captions Where to name each level, if there are several.
 * @property {number} level_rows
 * @property {{names: string[], edges: number[][], directed: boolean, placed: boolean} | null} graph
 */

/** @typedef {(pen: import("./walls.js").Pen, frame: import("./view.js").Frame) => void} Lettering */

/** The maze on show. @type {Maze} */
export let maze;
/** @type {Uint8Array} */
export let flags;

/** @param {Maze} data */
export function setMaze(data) {
  maze = data;
  flags = typeof data.cells === "string" ? decoded(data.cells) : data.cells;
  const { plan } = data;
  if (plan?.graph?.placed !== false) return;
  // On a circle, no edge runs through a third node.
  const radius = Math.max(3, plan.cells.length * 0.5);
  plan.size = [2 * radius + 3, 2 * radius + 3];
  plan.cells = plan.cells.map((_, node, { length }) =>
    [Math.sin, (/** @type {number} */ angle) => -Math.cos(angle)].map(
      (part) => radius + 1.5 + radius * part((2 * Math.PI * node) / length),
    ),
  );
}

export const BLOCKED = 1;
export const WALL_RIGHT = 2;
export const WALL_BELOW = 4;

/** @param {number} cell */
export const rowOf = (cell) => Math.floor(cell / maze.cols);

/** @param {number} cell */
export const colOf = (cell) => cell % maze.cols;

/** @param {number} cell */
export function nameOf(cell) {
  const [{ plan }, row] = [maze, rowOf(cell)];
  if (plan?.graph) return plan.graph.names[cell];
  if (!plan?.captions.length) return `${row},${colOf(cell)}`;
  return `${Math.floor(row / (plan.level_rows + 1))},${row % (plan.level_rows + 1)},${colOf(cell)}`;
}

/** The width and the height of the maze, where a cell is about 1 across. */
export const extent = () => maze.plan?.size ?? [maze.cols, maze.rows];

/** @param {number} cell */
export const centreOf = (cell) => maze.plan?.cells[cell] ?? [colOf(cell) + 0.5, rowOf(cell) + 0.5];

/**
 * The way from one cell to another, across and then down.
 * @param {number} from
 * @param {number} to
 */
export const stepBetween = (from, to) => [0, 1].map((i) => centreOf(to)[i] - centreOf(from)[i]);

/**
 * Whether a step takes stairs or a portal, or goes round the edge.
 * @param {number} from
 * @param {number} to
 */
export const isJump = (from, to) =>
  !maze.plain && !maze.plan?.graph && Math.hypot(...stepBetween(from, to)) > 1.7;
