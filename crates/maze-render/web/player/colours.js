import { BLOCKED, flags, maze } from "./maze.js";
import { Mark } from "./timeline.js";

const SHADES = 32;

/**
 * Each cell's place from 0 to SHADES between the least and the greatest of `values`.
 * @param {number[] | null} values
 */
function shades(values) {
  if (!values) return new Uint8Array(flags.length);
  const counts = (/** @type {number} */ cell) => !(flags[cell] & BLOCKED) && values[cell] >= 0;
  let [least, most] = [Infinity, 0];
  values.forEach((value, cell) => {
    if (counts(cell)) [least, most] = [Math.min(least, value), Math.max(most, value)];
  });
  const shade = (/** @type {number} */ value) => ((value - least) / (most - least || 1)) * SHADES;
  return flags.map((_, cell) => (counts(cell) ? Math.ceil(shade(values[cell])) : 0));
}

const weightShades = shades(maze.weights);
const heatShades = shades(maze.distances);

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function mix(from, to, share) {
  return from.map((channel, i) => channel + (to[i] - channel) * share);
}

/** The page's colours as they are now: light or dark, with the heat map or without. */
export class Colours {
  /** @type {Record<string, string>} */
  #known = {};

  /** @param {boolean} heat */
  constructor(heat) {
    this.heat = heat;
    const [paper, wall, terrain] = ["paper", "wall", "terrain"].map((name) => this.#rgb(name));
    // A picture shows through the marks, and is its own walls and floor.
    const pixel = (/** @type {number[]} */ colour, isBare = false) => {
      const alpha = maze.backdrop ? Number(!isBare) * 170 : 255;
      return new Uint32Array(Uint8Array.of(...colour, alpha).buffer)[0];
    };
    const names = ["paper", "frontier", "visited", "visited", "abandoned"];
    const table = (/** @type {(mark: number, share: number) => number} */ colour) =>
      [...names.keys()].map((mark) =>
        Uint32Array.from({ length: SHADES + 1 }, (_, i) => colour(mark, i / SHADES)),
      );

    this.wall = pixel(wall, true);
    this.route = pixel(this.#rgb("route"));
    this.plain = table((mark, share) =>
      mark === Mark.unseen
        ? pixel(mix(paper, terrain, share * 0.8), share === 0)
        : pixel(mix(this.#rgb(names[mark]), wall, share * 0.3)),
    );
    this.warm = table((mark, share) => {
      if (mark === Mark.frontier) return this.plain[mark][0];
      const stop = Math.min(3, Math.floor(share * 4));
      const colour = mix(
        this.#rgb(`heat-${stop}`),
        this.#rgb(`heat-${stop + 1}`),
        share * 4 - stop,
      );
      return pixel(mark === Mark.unseen ? mix(paper, colour, 0.4) : colour);
    });
  }

  /** @param {string} name */
  css(name) {
    const read = () => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
    return (this.#known[name] ??= read());
  }

  /** @param {string} name */
  #rgb(name) {
    const code = parseInt(this.css(name).slice(1), 16);
    return [code >> 16, (code >> 8) & 255, code & 255];
  }

  /**
   * The cell as one pixel of an `ImageData`.
   * @param {number} cell
   * @param {number} mark
   */
  floor(cell, mark) {
    if (flags[cell] & BLOCKED) return this.wall;
    const isWarm = this.heat && maze.distances && maze.distances[cell] >= 0;
    return isWarm ? this.warm[mark][heatShades[cell]] : this.plain[mark][weightShades[cell]];
  }

  /**
   * The number to write in the cell: its distance on a heat map, or else its weight.
   * @param {number} cell
   */
  number(cell) {
    const value = (this.heat ? maze.distances : maze.weights)?.[cell] ?? -1;
    if (value < 0 || flags[cell] & BLOCKED) return "";
    return String(this.heat ? Math.round(value * 10) / 10 : value);
  }
}
