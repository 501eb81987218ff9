// A link holds a line of JSON, the maze's file and its companion, deflated and in base 64.

import { decoded } from "../../maze-render/web/dom.js";
import { piped, refusal } from "./helper.js";

/**
 * What undo restores. It is never changed, only replaced.
 * @typedef {object} State
 * @property {string} name
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {Uint8Array<ArrayBuffer>} companion
 * @property {boolean} isFile Whether the bytes are somebody's file, and not the page's own.
 * @property {Record<string, string[]>} settings Named and spelt as on the command line.
 * @property {string[]} race
 * @property {string[]} order
 */

/**
 * The rest of what the page shows: the replay, and the value of each control.
 * @typedef {{moment: import("../../maze-render/web/player/player.js").Moment, fields: Record<string, string>}} Look
 */

/** A browser keeps about this much for a reload. */
export const MAX_FILE_BYTES = 15e6;
export const MAX_LANES = 6;
/** Browsers open no longer address. */
const MAX_LINK = 2e6;
const VERSION = 1;

/**
 * @param {State} state
 * @param {Look} look
 */
export async function linkTo({ bytes, companion, ...rest }, look) {
  const head = JSON.stringify({ version: VERSION, ...rest, look, size: bytes.length });
  const whole = new Blob([head, "\n", bytes, companion]);
  const packed = new Uint8Array(
    await new Response(piped(whole, new CompressionStream("deflate"))).arrayBuffer(),
  );
  if (packed.length > MAX_LINK * 0.74)
    throw refusal("this maze is too large for a link; save it instead");
  const code = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return `${location.href.split("#")[0]}#${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/**
 * Fails on anything but a whole link.
 * @param {string} code What follows its `#`.
 * @returns {Promise<{state: State, look: Look}>}
 */
export async function fromLink(code) {
  const packed = decoded(code.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = piped(packed, new DecompressionStream("deflate")).getReader();
  const parts = [];
  for (let part, length = 0; (part = (await reader.read()).value); parts.push(part)) {
    if ((length += part.length) > MAX_FILE_BYTES + 1e5) throw new RangeError();
  }
  const whole = new Uint8Array(await new Blob(parts).arrayBuffer());
  const begin = whole.indexOf(10) + 1;
  const { version, name, isFile, settings, race, order, look, size } = JSON.parse(
    new TextDecoder().decode(whole.subarray(0, begin)),
  );
  const areWords = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((word) => typeof word === "string");
  const { tick, speed, zoom, col, row } = look.moment;
  const isSound =
    version === VERSION &&
    [[name], race, order, Object.values(look.fields), ...Object.values(settings)].every(areWords) &&
    [size, tick, speed, zoom, col, row].every(Number.isFinite) &&
    Object.keys(settings).every((flag) => /^[a-z-]+$/.test(flag)) &&
    race.length > 0 &&
    race.length <= MAX_LANES &&
    order.toSorted().join() === "down,left,right,up";
  if (!isSound) throw new TypeError();
  const [bytes, companion] = [whole.slice(begin, begin + size), whole.slice(begin + size)];
  return {
    state: { name, bytes, companion, isFile: Boolean(isFile), settings, race, order },
    look,
  };
}
