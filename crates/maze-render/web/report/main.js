import { counted, figure, find, make } from "../dom.js";
import { OUTCOMES, batch, commonFolder, mentioning, outcomeOf } from "./batch.js";
import { detailBox, place, showDetail } from "./detail.js";
import { histogram } from "./plot.js";
import { COLUMNS, OUTCOME_COLUMN, rowFor, sortedBy } from "./results.js";

/** @typedef {import("./batch.js").Result} Result */

/** Rows are made this many at a time, as they scroll into view. */
const ROWS_AT_ONCE = 50;

const searchBox = find("#search", HTMLInputElement);
const clearButton = find("#clear", HTMLButtonElement);
const moreButton = find("#more", HTMLButtonElement);
const tableBody = find("tbody", HTMLTableSectionElement);
const listCard = find("main", HTMLElement);

/** The buttons that filter, and what each lets through. @type {Map<Element, (result: Result) => boolean>} */
const filters = new Map();
/** @type {Result[]} */
let ordered = [];
/** @type {Result[]} */
let matching = [];

function showMore() {
  const shown = tableBody.rows.length;
  matching.slice(shown, shown + ROWS_AT_ONCE).forEach((result, i) => {
    tableBody.appendChild(rowFor(result)).onclick = () => showDetail(matching, shown + i);
  });
  moreButton.hidden = tableBody.rows.length === matching.length;
}

function refresh() {
  const tests = [...filters]
    .filter(([button]) => button.ariaPressed === "true")
    .map(([, test]) => test);
  if (searchBox.value.trim()) tests.push(mentioning(searchBox.value));
  matching = ordered.filter((result) => tests.every((test) => test(result)));
  const all = counted(ordered.length, "result");
  find("#count", HTMLElement).textContent = tests.length
    ? `${figure(matching.length)} of ${all}`
    : all;
  clearButton.hidden = tests.length === 0;
  const isScrolled = listCard.getBoundingClientRect().top < 0;
  tableBody.replaceChildren();
  showMore();
  if (isScrolled) listCard.scrollIntoView();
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

function showAssumed() {
  const test = (/** @type {Result} */ { assumed = [] }) => assumed.length > 0;
  const count = batch.results.filter(test).length;
  const button = make("button", "", `${figure(count)} with assumptions`);
  if (count) find("#assumed", HTMLElement).append(filterWith(button, test));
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
showAssumed();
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
  galleryButton.ariaPressed = String(listCard.classList.toggle("gallery"));
});
moreButton.addEventListener("click", showMore);
new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && showMore(), {
  rootMargin: "300px",
}).observe(moreButton);
detailBox.addEventListener("close", () => {
  while (tableBody.rows.length <= place && !moreButton.hidden) showMore();
  tableBody.rows[place]?.querySelector("button")?.focus();
});
