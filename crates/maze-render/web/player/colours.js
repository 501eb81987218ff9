import { BLOCKED, flags, maze } from "./maze.js";
import { Mark } from "./timeline.js";

const SHADES = 32;

/**
 * Each cell's place from 0 to SHADES between the least and the greatest of `values`.
 * @param {number[] | Float64Array | null} values
 */
function shades(values) {
  if (!values) return new Uint8Array(flags.length);
  const counts = (/** @type {number} */ cell) => !(flags[cell] & BLOCKED) && values[cell] >= 0;
  let [least, most] = [Infinity, 0];
  for (let cell = 0; cell < flags.length; cell++) {
    if (!counts(cell)) continue;
    least = Math.min(least, values[cell]);
    most = Math.max(most, values[cell]);
  }
  const shade = (/** @type {number} */ value) => ((value - least) / (most - least || 1)) * SHADES;
  return flags.map((_, cell) => (counts(cell) ? Math.ceil(shade(values[cell])) : 0));
}

/** How much to fade distant walls. A few would vanish, and many would drown the marks. */
function fading() {
  let walls = 0;
  for (let i = 0; i < 500; i++) walls += flags[(i * 104_729) % flags.length] & BLOCKED;
  return Math.min(0.6, walls / 250);
}

/**
 * @param {number[]} from
 * @param {number[]} to
 * @param {number} share
 */
function mix(from, to, share) {
  return from.map((channel, i) => channel + (to[i] - channel) * share);
}

/** The page's colours as they are now: light or dark, with the heat map or without, and from afar
 * with fainter walls and stronger marks.
 */
export class Colours {
  /** @type {Record<string, string>} */
  #known = {};
  #weightShades = shades(maze.weights);
  #heatShades = shades(maze.distances);

  /** @param {{heat: boolean, dark: boolean, distant: boolean}} look */
  constructor(look) {
    this.look = look;
    const [paper, terrain] = [this.#rgb("paper"), this.#rgb("terrain")];
    /** @type {(name: string, toward: string, share: number) => number[]} */
    const shifted = (name, toward, share) =>
      mix(this.#rgb(name), this.#rgb(toward), look.distant ? share : 0);
    const [wall, visited] = [
      shifted("wall", "paper", fading()),
      shifted("visited", "frontier", 0.45),
    ];
    const byMark = [
      paper,
      shifted("frontier", "ink", 0.6),
      visited,
      visited,
      shifted("abandoned", "cross", 0.7),
    ];

    // A picture shows through the marks, and is its own walls and floor.
    const pixel = (/** @type {number[]} */ colour, isBare = false) => {
      const alpha = maze.backdrop ? Number(!isBare) * (maze.isTraced ? 110 : 190) : 255;
      return new Uint32Array(Uint8Array.of(...colour, alpha).buffer)[0];
    };

    const table = (/** @type {(mark: number, share: number) => number} */ colour) =>
      [...byMark.keys()].map((mark) =>
        Uint32Array.from({ length: SHADES + 1 }, (_, i) => colour(mark, i / SHADES)),
      );

    const tint = mix(paper, this.#rgb("tracing"), maze.backdrop ? 1 : 0.45);
    this.wall = maze.isTraced ? pixel(tint) : pixel(wall, true);
    this.route = pixel(this.#rgb("route"));
    this.plain = table((mark, share) =>
      mark === Mark.unseen
        ? pixel(mix(paper, terrain, share * 0.8), share === 0)
        : pixel(mix(byMark[mark], terrain, mark === Mark.frontier ? 0 : share * 0.6)),
    );
    this.warm = table((mark, share) => {
      if (mark === Mark.frontier) return this.plain[mark][0];
      const stop = Math.min(3, Math.floor(share * 4));
      const colour = mix(
        this.#rgb(`heat-${stop}`),
        this.#rgb(`heat-${stop + 1}`),
        share * 4 - stop,
      );
      return pixel(mark === Mark.unseen ? mix(paper, colour, 0.3) : colour);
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
    if (mark === Mark.stacked && this.look.distant) return this.route;
    const isWarm = this.look.heat && maze.distances && maze.distances[cell] >= 0;
    return isWarm
      ? this.warm[mark][this.#heatShades[cell]]
      : this.plain[mark][this.#weightShades[cell]];
  }

  /**
   * The number to write in the cell: its distance on a heat map, or else its weight.
   * @param {number} cell
   */
  number(cell) {
    const value = (this.look.heat ? maze.distances : maze.weights)?.[cell] ?? -1;
    if (value < 0 || flags[cell] & BLOCKED) return "";
    return String(this.look.heat ? Math.round(value * 10) / 10 : value);
  }
}
