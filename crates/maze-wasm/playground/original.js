// Lays a reading over the file that it came from.

import { BLOCKED, WALL_BELOW, WALL_RIGHT } from "../../maze-render/web/player/maze.js";

/** @typedef {import("../../maze-render/web/player/maze.js").Maze} Maze */
/** @typedef {import("./worker.js").Original} Original */
/** @typedef {{origin: number[], pitch: number[]}} Placement */

/** Letters need this many pixels from line to line. */
const LEGIBLE = 5;
const SAMPLES = 600;
const MAX_MARGIN = 40;

/**
 * The file alone, with a cell for each pixel or symbol.
 * @param {Original} original
 * @returns {Omit<Maze, "title" | "lanes">}
 */
export function sheetOf(original) {
  const { rows, cols, cells } = original;
  const bare = { thin: false, start: -1, goals: [], facing: null, weights: null, distances: null };
  return {
    rows,
    cols,
    cells,
    plain: true,
    plan: null,
    signs: [],
    ...bare,
    ...layers(original, { origin: [0, 0], pitch: [1, 1] }),
  };
}

/**
 * What to add to a maze whose cells lie at `placement` in `original`.
 * @param {Original} original
 * @param {Placement} placement
 * @returns {Pick<Maze, "backdrop" | "isTraced" | "lettering">}
 */
export function layers({ image, lines = [], cols }, placement) {
  if (image) return { backdrop: { image, ...placement }, isTraced: true };
  /** @type {Maze["lettering"]} */
  const lettering = (pen, { pitch, left, top, width, height }) => {
    const [down, across] = placement.pitch.map((symbols) => pitch / symbols);
    if (down < LEGIBLE) return;
    const [x, y] = [left - placement.origin[1] * across, top - placement.origin[0] * down];
    pen.font = `${Math.min(down * 0.7, across * 1.7, 30)}px ui-monospace, "DejaVu Sans Mono", monospace`;
    [pen.textAlign, pen.textBaseline] = ["center", "middle"];
    const [firstRow, firstCol] = [-y / down, -x / across].map((at) => Math.max(0, Math.floor(at)));
    for (let row = firstRow; row < lines.length && y + row * down < height; row++) {
      for (let col = firstCol; col < cols && x + col * across < width; col++) {
        const symbol = lines[row][col]?.slice(0, 12).trim();
        if (symbol) pen.fillText(symbol, x + (col + 0.5) * across, y + (row + 0.5) * down, across);
      }
    }
  };
  return { backdrop: null, isTraced: true, lettering };
}

/**
 * Where the cells of `maze` lie in a text, which its readers do not say: the first lattice on which
 * no symbol is both a wall and a way.
 * @param {Maze} maze
 * @param {Uint8Array} cells Its flags.
 * @param {(string | string[])[]} lines
 * @returns {Placement | undefined}
 */
export function align({ rows, cols, thin }, cells, lines) {
  // Steps of a prime visit every cell of a small maze, and all parts of a large one.
  const samples = Array.from(
    { length: Math.min(SAMPLES, cells.length) },
    (_, i) => (i * 104_729) % cells.length,
  );
  /** @type {(top: number, left: number, down: number, across: number) => boolean} */
  const fits = (top, left, down, across) => {
    /** @type {Map<string, boolean>} */
    const walls = new Map();
    /** @type {(line: number, column: number, flag: number) => boolean} */
    const agrees = (line, column, flag) => {
      const symbol = lines[line]?.[column] ?? " ";
      if (!walls.has(symbol)) walls.set(symbol, flag > 0);
      return walls.get(symbol) === flag > 0;
    };
    const isConsistent = samples.every((cell) => {
      const [row, col] = [Math.floor(cell / cols), cell % cols];
      const [y, x] = [top + row * down, left + col * across];
      if (!thin) return agrees(y, x, cells[cell] & BLOCKED);
      // One symbol may list the walls of its cell.
      if (across === 1) return col === cols - 1 || agrees(y, x, cells[cell] & WALL_RIGHT);
      return (
        (col === cols - 1 || agrees(y + 1, x + across, cells[cell] & WALL_RIGHT)) &&
        (row === rows - 1 ||
          agrees(y + down, x + Math.max(1, across >> 1), cells[cell] & WALL_BELOW))
      );
    });
    const isWhole = lines.length === rows && lines[0].length === cols;
    return isConsistent && (isWhole || new Set(walls.values()).size === 2);
  };
  for (const across of thin ? [2, 3, 4, 5, 6, 1] : [1, 2, 3, 4, 5, 6]) {
    for (const down of [1, 2, 3]) {
      for (let top = 0; top <= Math.min(MAX_MARGIN, lines.length - rows * down); top++) {
        for (let left = 0; left <= MAX_MARGIN; left++) {
          if (!fits(top, left, down, across)) continue;
          if (thin && across > 1)
            return { origin: [top + (down > 1 ? 0.5 : 1), left + 0.5], pitch: [down, across] };
          // A symbol that is doubled fills its cell, and one that is spaced lies in the middle.
          const isSpaced = lines[top][left] !== lines[top][left + 1];
          return { origin: [top, left - (isSpaced ? (across - 1) / 2 : 0)], pitch: [down, across] };
        }
      }
    }
  }
}
