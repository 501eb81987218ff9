// Changes the maze on show, by pointer or keyboard. The player's own arrays change at once, so the
// walls never wait for a search.

import { find } from "../../maze-render/web/dom.js";
import { BLOCKED, WALL_BELOW, WALL_RIGHT } from "../../maze-render/web/player/maze.js";
import { centreOf, extent, flags, maze, nameOf } from "../../maze-render/web/player/maze.js";
import { decorations, lanes, redraw, repaint } from "../../maze-render/web/player/player.js";
import { sharedView } from "../../maze-render/web/player/player.js";
import { amendStencil } from "../../maze-render/web/player/walls.js";
import { commit, drawing, isSheet, preview, show, shown, state } from "./session.js";

/** A place on the board, in cells from the maze's corner. @typedef {{x: number, y: number}} Point */
/** One drag, or one click. @typedef {{move: (to: Point) => void, end: () => void}} Gesture */

/** An end can be picked up from this many pixels away, however small its cell. */
const GRIP = 11;
/** A thin wall is meant within this share of a cell from it, but not so near its posts. */
const REACH = 0.3;

/** What a question puts in place of the tools. @type {{begin: ((at: Point, grip: number) => Gesture) | null}} */
export const picker = { begin: null };
/** @type {Gesture | undefined} */
let gesture;
/** Where the keyboard is. */
const cursor = { x: -1, y: -1 };

export const toolField = find("#tool", HTMLInputElement);
const boards = find("main", HTMLElement);

/** @param {Point} point */
export function cellAt({ x, y }) {
  if (maze.plan) {
    let [nearest, least] = [-1, 1];
    maze.plan.cells.forEach((centre, cell) => {
      const gap = (centre[0] - x) ** 2 + (centre[1] - y) ** 2;
      if (gap < least) [nearest, least] = [cell, gap];
    });
    return nearest;
  }
  const isInside = x >= 0 && y >= 0 && x < maze.cols && y < maze.rows;
  return isInside ? Math.floor(y) * maze.cols + Math.floor(x) : -1;
}

/** @param {number} cell */
const middleOf = (cell) => ({ x: centreOf(cell)[0], y: centreOf(cell)[1] });

/** @param {number} cell */
const isOpen = (cell) => cell >= 0 && !(flags[cell] & BLOCKED);

/**
 * The open cell nearest to `point`, or -1. A finger cannot pick out one pixel of a picture.
 * @param {Point} point
 * @param {number} grip In cells.
 */
export function openNear({ x, y }, grip) {
  for (let far = 0; far <= (maze.plan ? 0 : grip); far++) {
    const ring = [0, 1, 2, 3, 4, 5, 6, 7]
      .map((i) => (i * Math.PI) / 4)
      .map((angle) => cellAt({ x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) }));
    if (ring.some(isOpen)) return ring.find(isOpen) ?? -1;
  }
  return -1;
}

/**
 * How a flag names `cell`: on a picture, by a pixel.
 * @param {number} cell
 * @param {import("./original.js").Placement | null | undefined} placement
 */
export function spelt(cell, placement) {
  if (!placement) return nameOf(cell);
  const { x, y } = middleOf(cell);
  return [y, x]
    .map((along, i) => Math.floor(placement.origin[i] + along * placement.pitch[i]))
    .join();
}

/**
 * The wall that `point` means, as a cell and a flag.
 * @param {Point} point
 */
function wallAt({ x, y }) {
  const [across, down] = [x, y].map((along) => Math.abs(along - Math.round(along)));
  const cell = cellAt({ x, y });
  if (!maze.thin || Math.min(across, down) >= REACH) {
    return cell >= 0 && (!maze.thin || !isOpen(cell)) ? [cell, BLOCKED] : undefined;
  }
  const [side, line, lines] =
    across < down ? [WALL_RIGHT, Math.round(x), maze.cols] : [WALL_BELOW, Math.round(y), maze.rows];
  if (cell < 0 || Math.max(across, down) < REACH || line === 0 || line === lines) return;
  return [cellAt(side === WALL_RIGHT ? { x: line - 1, y } : { x, y: line - 1 }), side];
}

/** The maze on show as a file of our own, which no longer needs its settings. */
function asDrawing() {
  const { rows, cols, weights } = maze;
  const eachRow = (/** @type {(from: number, to: number) => string} */ row) =>
    `[${Array.from({ length: rows }, (_, i) => row(i * cols, (i + 1) * cols))}]`;
  /** @type {(flag: number, symbol: string) => string} */
  const layer = (flag, symbol) => {
    const [set, clear] = new TextEncoder().encode(`${symbol}.`);
    const symbols = new Uint8Array(flags.length);
    for (let cell = 0; cell < flags.length; cell++)
      symbols[cell] = flags[cell] & flag ? set : clear;
    const text = new TextDecoder().decode(symbols);
    return eachRow((from, to) => `"${text.slice(from, to)}"`);
  };
  const fields = [`"format":"maze-grid","version":1,"cells":${layer(BLOCKED, "#")}`];
  fields.push(
    `"start":[${nameOf(maze.start)}],"goals":[${maze.goals.map((goal) => `[${nameOf(goal)}]`)}]`,
  );
  if (maze.thin)
    fields.push(`"walls_right":${layer(WALL_RIGHT, "|")},"walls_below":${layer(WALL_BELOW, "_")}`);
  if (weights?.some((weight, cell) => weight !== 1 && isOpen(cell))) {
    fields.push(`"weights":${eachRow((from, to) => `[${weights.slice(from, to).join()}]`)}`);
  }
  const { "cut-corners": cutCorners } = state.settings;
  const settings = {
    ...(shown?.read?.[1].hasDiagonals && { moves: ["8"] }),
    ...(cutCorners && { "cut-corners": cutCorners }),
  };
  return {
    ...drawing(state.isFile ? `${state.name}, edited` : state.name, `{${fields}}`),
    settings,
  };
}

/**
 * A gesture that calls `touch` all along its way, and shows the routes whenever that changes things.
 * @param {Point} from
 * @param {(at: Point) => boolean} touch
 * @param {() => Partial<import("./link.js").State>} result
 * @returns {Gesture}
 */
function stroke(from, touch, result) {
  let isChanged = false;
  return {
    move(to) {
      const count =
        Math.min(maze.plan ? 1 : 2e4, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) * 5)) || 1;
      let isFresh = false;
      for (let i = 1; i <= count; i++) {
        const at = {
          x: from.x + ((to.x - from.x) * i) / count,
          y: from.y + ((to.y - from.y) * i) / count,
        };
        isFresh = touch(at) || isFresh;
      }
      from = to;
      if (!isFresh) return;
      isChanged = true;
      repaint();
      preview(result);
    },
    end: () => isChanged && commit(result()),
  };
}

/**
 * Moves the start, if `which` is negative, or else that goal.
 * @param {Point} from
 * @param {number} which
 * @param {number} grip
 */
function moveEnd(from, which, grip) {
  const touch = (/** @type {Point} */ at) => {
    const cell = openNear(at, grip);
    if (cell < 0 || cell === maze.start || maze.goals.includes(cell)) return false;
    if (which < 0) maze.start = cell;
    else maze.goals = toolField.value === "goal" ? [cell] : maze.goals.with(which, cell);
    return true;
  };
  return stroke(from, touch, () => {
    const name = (/** @type {number} */ cell) =>
      spelt(cell, state.isFile ? shown?.read?.[1].placement : null);
    return {
      settings: { ...state.settings, start: [name(maze.start)], goal: maze.goals.map(name) },
    };
  });
}

/**
 * @param {Point} from
 * @param {string} tool
 */
function paint(from, tool) {
  const first = wallAt(from);
  // A stroke that begins on a wall takes walls away.
  const isErasing =
    tool === "erase" || (tool === "wall" && first !== undefined && flags[first[0]] & first[1]);
  const price = Math.min(Math.max(find("#price", HTMLInputElement).valueAsNumber || 5, 1), 999);
  /** @type {(cell: number, weight: number) => boolean} */
  const charge = (cell, weight) => {
    if (!isOpen(cell) || (maze.weights?.[cell] ?? 1) === weight) return false;
    (maze.weights ??= new Float64Array(flags.length).fill(1))[cell] = weight;
    return true;
  };
  const build = (/** @type {Point} */ at) => {
    const [cell, flag] = wallAt(at) ?? [0, 0];
    const isEnd = flag === BLOCKED && (cell === maze.start || maze.goals.includes(cell));
    if (!flag || isEnd || Boolean(flags[cell] & flag) !== Boolean(isErasing)) return false;
    flags[cell] ^= flag;
    if (flag === BLOCKED) charge(cell, 1);
    else amendStencil(cell, flag);
    return true;
  };
  const touch = (/** @type {Point} */ at) => {
    const isChanged =
      tool === "cost"
        ? charge(cellAt(at), price)
        : build(at) || (tool === "erase" && charge(cellAt(at), 1));
    if (isChanged) Object.assign(maze, { backdrop: null, lettering: undefined, isTraced: false });
    return isChanged;
  };
  return stroke(from, touch, asDrawing);
}

/**
 * The end at `point`: -1 for the start, or the index of a goal.
 * @param {Point} point
 * @param {number} grip In cells.
 */
function endAt(point, grip) {
  if (maze.start < 0) return;
  const gaps = [maze.start, ...maze.goals]
    .map(middleOf)
    .map(({ x, y }) => Math.max(Math.abs(x - point.x), Math.abs(y - point.y)));
  const nearest = gaps.reduce((best, gap, i) => (gap < gaps[best] ? i : best), 0);
  return gaps[nearest] < Math.max(maze.thin ? 0.35 : 0.5, grip) ? nearest - 1 : undefined;
}

/**
 * @param {Point} at
 * @param {number} grip
 */
function begin(at, grip) {
  const [tool, end] = [toolField.value, endAt(at, grip)];
  if (picker.begin) gesture = picker.begin(at, grip);
  else if (isSheet || maze.start < 0) return;
  else if (tool === "start" || tool === "goal")
    gesture = moveEnd(at, end ?? (tool === "start" ? -1 : 0), grip);
  else if (end !== undefined) gesture = moveEnd(at, end, grip);
  else if (tool !== "move" && maze.plain) gesture = paint(at, tool);
  gesture?.move(at);
}

function finish() {
  const ended = gesture;
  gesture = undefined;
  ended?.end();
}

function abandon() {
  gesture = undefined;
  if (!picker.begin) show();
}

/**
 * Where `event` is on its board, and the grip there.
 * @param {PointerEvent} event
 * @returns {[Point, number]}
 */
function pointed({ target, offsetX, offsetY }) {
  const { pitch, left, top } = sharedView.frame(/** @type {HTMLElement} */ (target));
  return [{ x: (offsetX - left) / pitch, y: (offsetY - top) / pitch }, GRIP / pitch];
}

/** @param {KeyboardEvent} event */
function press(event) {
  const [across, down] =
    { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ??
    [];
  if (across !== undefined && down !== undefined) {
    if (event.shiftKey && !gesture) begin({ ...cursor }, 0);
    // Half steps reach the thin walls.
    const stride = (event.ctrlKey || event.metaKey ? 10 : 1) * (maze.thin || maze.plan ? 0.5 : 1);
    placeCursor({ x: cursor.x + across * stride, y: cursor.y + down * stride });
    gesture?.move({ ...cursor });
  } else if (event.key === "Enter") {
    begin({ ...cursor }, 0);
    finish();
  } else if (event.key === "Escape") {
    /** @type {HTMLElement} */ (event.target).blur();
  } else return;
  event.preventDefault();
}

/** @param {Point} point */
function placeCursor({ x, y }) {
  cursor.x = Math.min(Math.max(x, 0.5), extent()[0] - 0.5);
  cursor.y = Math.min(Math.max(y, 0.5), extent()[1] - 0.5);
  const [cell, flag] = (maze.plain && wallAt(cursor)) || [cellAt(cursor), BLOCKED];
  const side = { [WALL_RIGHT]: "Right of ", [WALL_BELOW]: "Below " }[flag] ?? "";
  find("#whereabouts", HTMLElement).textContent =
    cell < 0 ? "" : `${side}${nameOf(cell)}: ${flags[cell] & flag ? "wall" : "open"}`;
  sharedView.centre(cursor.x, cursor.y);
}

decorations.push(({ canvas, board: { pen } }, { pitch, left, top }, colours) => {
  // A board that takes keys is no mere picture.
  if (canvas.tabIndex < 0) Object.assign(canvas, { tabIndex: 0, role: "application" });
  if (document.activeElement !== canvas) return;
  const side = Math.max(pitch * (maze.thin ? 0.6 : 1), 10);
  [pen.strokeStyle, pen.lineWidth] = [colours.css("accent"), 3];
  pen.strokeRect(left + cursor.x * pitch - side / 2, top + cursor.y * pitch - side / 2, side, side);
});

sharedView.takes = (event) =>
  !gesture &&
  ((toolField.value === "move" || isSheet || !maze.plain) && !picker.begin
    ? true
    : event.buttons > 1);

/** @type {<Name extends keyof HTMLElementEventMap>(name: Name, act: (event: HTMLElementEventMap[Name]) => unknown) => void} */
const onBoard = (name, act) =>
  boards.addEventListener(name, (event) => event.target instanceof HTMLCanvasElement && act(event));

onBoard("pointerdown", (event) => {
  // A second finger makes it a pinch.
  if (!event.isPrimary) return gesture && abandon();
  if (event.button === 0) begin(...pointed(event));
});
onBoard("pointermove", (event) => {
  if (event.isPrimary) gesture?.move(pointed(event)[0]);
  boards.classList.toggle("gripping", !picker.begin && endAt(...pointed(event)) !== undefined);
});
onBoard("pointerup", finish);
onBoard("pointercancel", () => gesture && abandon());
onBoard("contextmenu", (event) => event.preventDefault());
onBoard("keydown", press);
onBoard("keyup", (event) => event.key === "Shift" && finish());
onBoard("focusin", () =>
  placeCursor(cellAt(cursor) < 0 ? middleOf(Math.max(0, maze.start)) : cursor),
);
onBoard("focusout", () => {
  if (cursor.x >= 0) find("#whereabouts", HTMLElement).textContent = "";
  redraw();
});

export const focusBoard = () => lanes[0]?.canvas.focus();
