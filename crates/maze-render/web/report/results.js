import { figure, make } from "../dom.js";
import { OUTCOMES, batch, folderOf, messageOf, outcomeOf, titleOf } from "./batch.js";
import { thumbnailOf } from "./shapes.js";

/** @typedef {import("./batch.js").Result} Result */

/**
 * @typedef {object} Column
 * @property {string} name
 * @property {string} style Its classes. A narrow screen leaves out those that are `extra`.
 * @property {(result: Result) => number | string | undefined} [key] What it sorts by.
 * @property {(result: Result) => Node | string} show
 */

/** @param {Result} result */
function fileOf(result) {
  const title = titleOf(result);
  const cut = folderOf(title).length;
  const folder = make("span", "folder muted", title.slice(0, cut));
  const name = make("button", "", folder, make("b", "", title.slice(cut)));
  const assumed = result.assumed?.length
    ? make("p", "assumed", `Assumed: ${result.assumed.join("; ")}`)
    : "";
  return make("div", "", name, make("p", "message", messageOf(result)), assumed);
}

/** @param {Result} result */
const sizeOf = ({ rows, cols }) => (rows ? `${rows} × ${cols}` : "");

/**
 * @param {string} name
 * @param {string} style
 * @param {"steps" | "cost" | "turns" | "solve_ms"} field
 * @returns {Column}
 */
function numbers(name, style, field) {
  const show = (/** @type {Result} */ { [field]: number }) =>
    number === undefined ? "" : figure(number);
  return { name, style: `number ${style}`, key: (result) => result[field], show };
}

const ORDER = Object.keys(OUTCOMES);

/** @type {Column} */
export const OUTCOME_COLUMN = {
  name: "Status",
  style: "outcome",
  key: (result) => ORDER.indexOf(outcomeOf(result)),
  show: (result) => make("span", "status", OUTCOMES[outcomeOf(result)]),
};

const hasCosts = batch.results.some(({ cost, steps }) => cost !== steps);
const hasTimes = batch.results.some((result) => result.solve_ms !== undefined);

/** @type {Column[]} */
export const COLUMNS = [
  { name: "Maze", style: "thumbnail", show: (result) => thumbnailOf(result, 80) },
  { name: "File", style: "file", key: titleOf, show: fileOf },
  OUTCOME_COLUMN,
  numbers("Steps", "steps", "steps"),
  ...(hasCosts ? [numbers("Cost", "extra", "cost")] : []),
  numbers("Turns", "extra", "turns"),
  {
    name: "Size",
    style: "number extra",
    key: ({ rows, cols }) => rows && cols && rows * cols,
    show: sizeOf,
  },
  {
    name: "Format",
    style: "extra",
    key: ({ format }) => format,
    show: ({ format }) => format ?? "",
  },
  ...(hasTimes ? [numbers("ms", "extra", "solve_ms")] : []),
];

const { compare: compareText } = new Intl.Collator("en", { numeric: true });

/**
 * The results in the order of `column`. Those that it has nothing for come last either way.
 * @param {Column} column
 * @param {1 | -1} direction
 */
export function sortedBy(column, direction) {
  const keyed = batch.results.map((result) => ({ result, key: column.key?.(result) }));
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    return direction * (typeof a === "string" ? compareText(a, String(b)) : a - Number(b));
  });
  return keyed.map(({ result }) => result);
}

/** @param {Result} result */
export function rowFor(result) {
  const cells = COLUMNS.map(({ style, show }) => make("td", style, show(result)));
  return make("tr", outcomeOf(result), ...cells);
}
