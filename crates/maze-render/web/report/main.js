import { counted, figure, find, make } from "../dom.js";
import { OUTCOMES, batch, commonFolder, messageOf, outcomeOf, titleOf } from "./batch.js";
import { histogram } from "./plot.js";
import { COLUMNS, OUTCOME_COLUMN, detailOf, rowFor, sortedBy } from "./results.js";

/** @typedef {import("./batch.js").Result} Result */

/** Rows are made this many at a time, as they scroll into view. */
const ROWS_AT_ONCE = 50;

const searchBox = find("#search", HTMLInputElement);
const clearButton = find("#clear", HTMLButtonElement);
const moreButton = find("#more", HTMLButtonElement);
const tableBody = find("tbody", HTMLTableSectionElement);
const detailBox = find("dialog", HTMLDialogElement);

/** The buttons that filter, and what each lets through. @type {Map<Element, (result: Result) => boolean>} */
const filters = new Map();
/** @type {Result[]} */
let ordered = [];
/** @type {Result[]} */
let matching = [];

function showMore() {
  const shown = tableBody.rows.length;
  for (const result of matching.slice(shown, shown + ROWS_AT_ONCE)) {
    tableBody.appendChild(rowFor(result)).addEventListener("click", () => {
      find("#name", HTMLElement).textContent = titleOf(result);
      find("#detail", HTMLElement).replaceChildren(...detailOf(result));
      detailBox.showModal();
    });
  }
  moreButton.hidden = tableBody.rows.length === matching.length;
}

function refresh() {
  const words = searchBox.value.toLowerCase().split(/\s+/).filter(Boolean);
  const tests = [...filters]
    .filter(([button]) => button.ariaPressed === "true")
    .map(([, test]) => test);
  if (words.length) {
    tests.push((result) => {
      const about = [
        titleOf(result),
        messageOf(result),
        OUTCOMES[outcomeOf(result)],
        result.format,
      ];
      const text = about.join(" ").toLowerCase();
      return words.every((word) => text.includes(word));
    });
  }
  matching = ordered.filter((result) => tests.every((test) => test(result)));
  const all = counted(ordered.length, "result");
  find("#count", HTMLElement).textContent = tests.length
    ? `${figure(matching.length)} of ${all}`
    : all;
  clearButton.hidden = tests.length === 0;
  tableBody.replaceChildren();
  showMore();
}

/**
 * Makes `button` a filter. Among its siblings, one is on at a time.
 * @param {HTMLButtonElement} button
 * @param {(result: Result) => boolean} test
 */
function filterWith(button, test) {
  filters.set(button, test);
  button.ariaPressed = "false";
  button.addEventListener("click", () => {
    const wasOn = button.ariaPressed === "true";
    for (const sibling of button.parentElement?.children ?? []) sibling.ariaPressed = "false";
    button.ariaPressed = String(!wasOn);
    refresh();
  });
  return button;
}

function showOutcomes() {
  for (const outcome of ["solved", "unreachable", "gave_up", "differs", "error", "skipped"]) {
    const test = (/** @type {Result} */ result) => outcomeOf(result) === outcome;
    const count = batch.results.filter(test).length;
    if (count === 0 && ["gave_up", "differs"].includes(outcome)) continue;
    const label = make("span", "status", OUTCOMES[outcome]);
    const button = make("button", outcome, make("b", "", figure(count)), label);
    button.disabled = count === 0;
    find("#statuses", HTMLElement).append(filterWith(button, test));
    if (count) find("#share", HTMLElement).appendChild(make("i", outcome)).style.flex = `${count}`;
  }
}

function showLengths() {
  const lengths = batch.results.flatMap(({ steps }) => steps ?? []).sort((a, b) => a - b);
  const plot = find("#plot", HTMLElement);
  if (lengths.length === 0) return plot.append("No route was found.");
  const last = lengths.length - 1;
  const median = (lengths[Math.floor(last / 2)] + lengths[Math.ceil(last / 2)]) / 2;
  find("#spread", HTMLElement).textContent =
    `${figure(lengths[0])} to ${counted(lengths[last], "step")}, median ${figure(median)}`;
  for (const { button, from, below } of histogram(lengths)) {
    plot.append(filterWith(button, ({ steps = -1 }) => steps >= from && steps < below));
  }
}

function showHeadings() {
  const row = find("thead tr", HTMLTableRowElement);
  for (const column of COLUMNS) {
    const heading = row.appendChild(make("th", column.style));
    heading.append(column.key ? make("button", "", column.name) : column.name);
    const sort = () => {
      const direction = heading.ariaSort === "ascending" ? -1 : 1;
      for (const other of row.cells) other.ariaSort = null;
      heading.ariaSort = direction > 0 ? "ascending" : "descending";
      ordered = sortedBy(column, direction);
      refresh();
    };
    if (column.key) heading.addEventListener("click", sort);
    if (column === OUTCOME_COLUMN) sort();
  }
}

const fileCount = new Set(batch.results.map((result) => result.file)).size;
find("h1", HTMLElement).textContent = batch.title;
find("#totals", HTMLElement).textContent =
  `${counted(batch.results.length, "result")} from ${counted(fileCount, "file")}${commonFolder && ` in ${commonFolder}`}`;
showOutcomes();
showLengths();
showHeadings();

searchBox.addEventListener("input", refresh);
clearButton.addEventListener("click", () => {
  searchBox.value = "";
  for (const button of filters.keys()) button.ariaPressed = "false";
  refresh();
});
const galleryButton = find("#gallery", HTMLButtonElement);
galleryButton.addEventListener("click", () => {
  galleryButton.ariaPressed = String(find("main", HTMLElement).classList.toggle("gallery"));
});
moreButton.addEventListener("click", showMore);
new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && showMore(), {
  rootMargin: "300px",
}).observe(moreButton);
detailBox.addEventListener("click", ({ x, y, target }) => {
  const { left, right, top, bottom } = detailBox.getBoundingClientRect();
  if (target === detailBox && (x < left || x > right || y < top || y > bottom)) detailBox.close();
});
