// The dialog that shows one result, and steps through the rest.

import { figure, find, make } from "../dom.js";
import { OUTCOMES, messageOf, outcomeOf, sharedFiles, titleOf } from "./batch.js";
import { COLUMNS } from "./results.js";
import { thumbnailOf } from "./shapes.js";

/** @typedef {import("./batch.js").Result} Result */

/** Zoomed in, a corridor has at least this many pixels, and the picture grows this many times. */
const ZOOMED_CORRIDOR = 8;
const LEAST_ZOOM = 2;

export const detailBox = find("dialog", HTMLDialogElement);
const viewport = find("#picture", HTMLElement);
const zoomButton = find("#zoom", HTMLButtonElement);

/** The results to step through. @type {Result[]} */
let browsed = [];
export let place = 0;

/** @param {Result} result */
function factsOf(result) {
  const { file, index, algorithm, shortest, format, thumbnail, assumed = [] } = result;
  const promise = shortest ? "always shortest" : "not always shortest";
  const path = /^[\w./-]+$/.test(file) ? file : `'${file.replaceAll("'", "'\\''")}'`;
  const render = `maze render ${path}${sharedFiles.has(file) ? ` --index ${index}` : ""} -o route.png`;
  const caveat = "This is too large to keep here, so its line may cross walls. To see it exactly:";
  const figures = COLUMNS.filter(({ style }) => style.startsWith("number"));
  const facts = [
    [OUTCOMES[outcomeOf(result)], messageOf(result) || `from ${result.start} to ${result.goal}`],
    ...figures.map(({ name, show }) => [name, show(result)]),
    ["Search", algorithm && `${algorithm}, ${promise}`],
    ["Read as", format],
    ...assumed.map((assumption) => ["Assumed", assumption]),
    ["Outline", thumbnail?.[1].outline ? make("p", "", caveat, make("code", "", render)) : ""],
  ];
  return facts.flatMap(([name = "", fact]) =>
    fact ? [make("dt", "", name), make("dd", "", fact)] : [],
  );
}

/**
 * Zooms in on the point that is `across` and `down` the picture, or out to the whole of it.
 * @param {boolean} isZoomed
 */
function showPicture(isZoomed, across = 0.5, down = 0.5) {
  const overlay = browsed[place].thumbnail?.[1];
  viewport.hidden = !overlay;
  zoomButton.disabled = !overlay || overlay.outline;
  viewport.classList.toggle("zoomable", !zoomButton.disabled);
  zoomButton.ariaPressed = String(
    viewport.classList.toggle("zoomed", isZoomed && !zoomButton.disabled),
  );
  const picture = overlay && viewport.offsetWidth;
  if (!picture) return;
  const [, , width, height] = overlay.frame;
  const side = Math.max(width, height);
  const zoom = Math.max(LEAST_ZOOM, (side * ZOOMED_CORRIDOR) / overlay.corridor / picture);
  const pixels = picture * (zoomButton.ariaPressed === "true" ? zoom : 1);
  viewport.replaceChildren(thumbnailOf(browsed[place], pixels));
  viewport.style.setProperty("--side", `${pixels}px`);
  viewport.scrollTo(across * pixels - picture / 2, down * pixels - picture / 2);
}

/**
 * @param {Result[]} results
 * @param {number} index
 */
export function showDetail(results, index) {
  if (!results[index]) return;
  [browsed, place] = [results, index];
  find("#name", HTMLElement).textContent = titleOf(results[index]);
  find("#place", HTMLElement).textContent = `${figure(index + 1)} of ${figure(results.length)}`;
  find("#facts", HTMLElement).replaceChildren(...factsOf(results[index]));
  find("#previous", HTMLElement).ariaDisabled = String(index === 0);
  find("#next", HTMLElement).ariaDisabled = String(index === results.length - 1);
  detailBox.showModal();
  showPicture(false);
}

const isZoomed = () => zoomButton.ariaPressed === "true";
zoomButton.addEventListener("click", () => showPicture(!isZoomed()));
viewport.addEventListener("click", ({ x, y }) => {
  const { left, top, width, height } = viewport.getBoundingClientRect();
  showPicture(!isZoomed(), (x - left) / width, (y - top) / height);
});
for (const [id, key, stride] of /** @type {const} */ ([
  ["#previous", "ArrowLeft", -1],
  ["#next", "ArrowRight", 1],
])) {
  find(id, HTMLElement).addEventListener("click", () => showDetail(browsed, place + stride));
  addEventListener("keydown", (event) => {
    // In a picture that is zoomed, the arrows scroll.
    if (detailBox.open && event.key === key && !isZoomed()) showDetail(browsed, place + stride);
  });
}
detailBox.addEventListener("click", ({ x, y, target }) => {
  const { left, right, top, bottom } = detailBox.getBoundingClientRect();
  if (target === detailBox && (x < left || x > right || y < top || y > bottom)) detailBox.close();
});
