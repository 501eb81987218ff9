// Everything slow happens here. `src/playground.rs` gives the replies that are described below.

import { MazeError, call, useModule } from "../js/engine.js";

/** @typedef {import("../js/engine.js").Request} Request */
/** @typedef {import("../../maze-render/web/player/maze.js").Maze} Maze */

/**
 * @typedef {object} Catalogue
 * @property {{name: string, about: string, hasOrder: boolean}[]} algorithms
 * @property {{name: string, about: string, isLattice: boolean, isContest: boolean, takesShapes: boolean, canBraid: boolean}[]} generators
 * @property {{name: string, about: string, extension: string | null}[]} formats
 * @property {Record<string, unknown>} settings Those that describe a maze, with their defaults.
 */

/**
 * @typedef {object} Reading
 * @property {{refusal: string | null, ignoresCosts: boolean, isCut: boolean}[]} searches
 * @property {number | null} best The least cost of a route.
 * @property {boolean} isPlain
 * @property {string} format
 * @property {string[]} assumed
 * @property {boolean} hasDiagonals
 * @property {{origin: number[], pitch: number[]} | null} placement Down, then across.
 * @property {import("../js/engine.js").Facts | null} question Why it has no ends.
 */

/**
 * A file as a crop counts it: pixels, or the symbols of each line. `cells` is 1 under each symbol.
 * @typedef {{rows: number, cols: number, cells: Uint8Array, image?: ImageBitmap, lines?: (string | string[])[]}} Original
 */

/** The most lines and columns that are shown of a text, and the most symbols. */
const MAX_LINES = 4096;

/**
 * @param {Request} request
 * @returns {Promise<Original | null>}
 */
async function original(request) {
  /** @type {[{width?: number, separator?: string}, Uint8Array]} */
  const [{ width, separator }, rgb] = call(request);
  if (width) {
    const picture = new ImageData(width, rgb.length / 3 / width);
    for (let i = 0; i < picture.data.length; i++)
      picture.data[i] = i % 4 < 3 ? rgb[i - (i >> 2)] : 255;
    const image = await createImageBitmap(picture);
    return { rows: image.height, cols: width, cells: new Uint8Array(), image };
  }
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[Number(request.bytes?.[0])];
  const text = new TextDecoder(encoding).decode(request.bytes);
  if (text.includes("\0") || !text.trim()) return null;
  const lines = symbols(text, separator).slice(0, MAX_LINES);
  const [rows, cols] = [
    lines.length,
    Math.min(MAX_LINES, Math.max(1, ...lines.map((line) => line.length))),
  ];
  const isInk = (/** @type {string | undefined} */ symbol = "") => !" .0".includes(symbol);
  const cells = new Uint8Array(rows * cols).map((_, i) =>
    Number(isInk(lines[Math.floor(i / cols)][i % cols])),
  );
  return { rows, cols, cells, lines };
}

/**
 * @param {string} text
 * @param {string | undefined} separator
 */
function symbols(text, separator) {
  const fields = (/** @type {string} */ line, /** @type {string | RegExp} */ between) =>
    line.split(between, MAX_LINES).map((field) => field.trim().replace(/^(["'])(.*)\1$/, "$2"));
  // An array has its own rows and columns, however its lines are broken.
  const arrays = (text.match(/[[{][^[\]{}:]*[\]}]/g) ?? []).map((row) =>
    fields(row.slice(1, -1), ","),
  );
  const rows = arrays.filter((row) => row.length > 2);
  if (rows.length > 2) return rows;
  return text
    .trimEnd()
    .split(/\r\n?|\n/, MAX_LINES)
    .map((line) => {
      if (separator)
        return separator === " " ? fields(line.trim(), /\s+/) : fields(line, separator);
      return /^[ -~]*$/.test(line) ? line : (line.match(/.\p{M}*/gsu) ?? []);
    });
}

/**
 * Typed arrays cross to the page in a moment, and long lists do not.
 * @param {Request} request
 */
function replay(request) {
  const [maze, reading] = /** @type {[Maze, Reading]} */ (call(request)[0]);
  maze.weights &&= Float64Array.from(maze.weights);
  for (const search of maze.lanes) {
    search.events = Int32Array.from(search.events);
    search.line = Int32Array.from(search.line);
    search.priorities = new Float64Array([...search.priorities].map((key) => key ?? NaN));
  }
  return [maze, reading];
}

addEventListener(
  "message",
  async (/** @type {MessageEvent<Request | WebAssembly.Module>} */ { data }) => {
    if (!("job" in data)) return useModule(data);
    try {
      const job = { original, replay }[data.job] ?? call;
      postMessage({ reply: await job(data) });
    } catch (error) {
      const {
        kind = "limit",
        reason = String(error),
        choices = [],
      } = error instanceof MazeError ? error : {};
      postMessage({ facts: { kind, reason, message: reason, choices } });
    }
  },
);
