import { embeddedData, figure } from "../dom.js";

/**
 * What to draw over a thumbnail's picture. The unit is a cell, and 0,0 is the middle of the first.
 * @typedef {object} Overlay
 * @property {number[]} frame The picture's left, top, width and height.
 * @property {number[] | null} start A row and a column, like each goal.
 * @property {number[][]} goals
 * @property {string} route As SVG path data.
 * @property {number} corridor How wide the route's corridors are.
 * @property {boolean} outline Whether it was too large to keep exactly.
 */

/**
 * A result of `maze solve --json`, with a thumbnail in place of its path.
 * @typedef {object} Result
 * @property {string} file
 * @property {number} index
 * @property {string} status
 * @property {string} [format]
 * @property {number} [rows]
 * @property {number} [cols]
 * @property {number[]} [start]
 * @property {number[]} [goal]
 * @property {string} [algorithm]
 * @property {boolean} [shortest]
 * @property {number} [steps]
 * @property {number} [cost]
 * @property {number} [turns]
 * @property {number} [published]
 * @property {boolean} [agrees]
 * @property {{at: number[]}} [closest]
 * @property {string[]} [assumed]
 * @property {string} [error]
 * @property {string} [reason]
 * @property {number} [solve_ms]
 * @property {[number, Overlay]} [thumbnail] The index of its picture, and what lies over it.
 */

export const batch = /** @type {{title: string, pictures: string[], results: Result[]}} */ (
  embeddedData()
);

/** The name of each outcome, failures first. @type {Record<string, string>} */
export const OUTCOMES = {
  error: "Error",
  differs: "Not as published",
  gave_up: "Gave up",
  unreachable: "Unreachable",
  solved: "Solved",
  skipped: "Skipped",
};

/** @param {Result} result */
export function outcomeOf({ status, agrees }) {
  return agrees === false ? "differs" : status;
}

export const sharedFiles = new Set(
  batch.results.filter(({ index }) => index > 0).map(({ file }) => file),
);

/** @param {string} path */
export function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The folder that holds every file, which is said once instead of in each row. */
export const commonFolder = batch.results.reduce(
  (folder, { file }) => {
    while (!file.startsWith(folder)) folder = folderOf(folder.slice(0, -1));
    return folder;
  },
  folderOf(batch.results[0]?.file ?? ""),
);

/**
 * Its file, and which of that file's mazes it is if there are several.
 * @param {Result} result
 */
export function titleOf({ file, index }) {
  const name = file.slice(commonFolder.length);
  return sharedFiles.has(file) ? `${name} #${index}` : name;
}

/**
 * What went wrong, if anything did.
 * @param {Result} result
 */
export function messageOf(result) {
  const { status, start, goal, closest, cost, published } = result;
  const trip = `from ${start} to ${goal ?? "any goal"}`;
  if (result.agrees === false) {
    const found = cost === undefined ? "no route" : figure(cost);
    return `found ${found}, but the published cost is ${figure(published ?? NaN)}`;
  }
  if (status === "gave_up") return `gave up going ${trip}, though there may be a route`;
  if (status !== "unreachable") return result.error ?? result.reason ?? "";
  return `there is no route ${trip}${closest ? `; the closest cell is ${closest.at}` : ""}`;
}

/**
 * What lets through the results that have each word of `typed`, or whose path it ends with.
 * @param {string} typed
 */
export function mentioning(typed) {
  // A path may be pasted in quotes, from the root, or with backslashes.
  const plain = (/** @type {string} */ text) =>
    text
      .toLowerCase()
      .replaceAll("\\", "/")
      .replace(/^["']|["']$/g, "")
      .replace(/^(\.+\/)+/, "");
  const wanted = plain(typed.trim());
  return (/** @type {Result} */ result) => {
    const { file, format, assumed = [] } = result;
    const facts = [file, titleOf(result), messageOf(result), OUTCOMES[outcomeOf(result)], format];
    const text = plain([...facts, ...assumed].join(" "));
    return (
      wanted.endsWith(`/${plain(file)}`) || wanted.split(/\s+/).every((word) => text.includes(word))
    );
  };
}
