import { counted, figure, find } from "../dom.js";
import { backdrop } from "./board.js";
import { Colours } from "./colours.js";
import { Lane } from "./lane.js";
import { extent, maze, nameOf, setMaze } from "./maze.js";
import { hasVeil } from "./overlay.js";
import { View } from "./view.js";

/** Unless its speed is changed, a long search plays in 12 to 30 seconds. */
const LEAST_SECONDS = 12;
const PAN_PIXELS = 80;
const ZOOM_FACTOR = 1.5;
/** Below this many pixels to a cell, walls and floor run together. */
const DISTANT_PITCH = 4;

const playButton = find("#play", HTMLButtonElement);
const heatButton = find("#heat", HTMLButtonElement);
const scrubber = find("#scrub", HTMLInputElement);
const speedMenu = find("#speed", HTMLSelectElement);
const clockLabel = find("#clock", HTMLElement);
const darkMode = matchMedia("(prefers-color-scheme: dark)");
const keyList = find("dialog", HTMLDialogElement);

/** @type {Lane[]} */
export const lanes = [];
/** Searches differ in how many events a cell takes, so a race's clock ticks in cells visited. */
let isRace = false;
let lastTick = 1;
/** The speed that the viewer chose, if any. */
let chosenSpeed = "";
export const sharedView = new View(redraw);
/** What draws over each board. @type {((lane: Lane, frame: import("./view.js").Frame, colours: Colours) => void)[]} */
export const decorations = [];

/** Between two ticks while playing. */
let position = 0;
/** While playing, the time up to which `position` has been moved. @type {number | null} */
let playedUntil = null;
let isDrawDue = false;
/** @type {Colours | undefined} */
let pageColours;

export function redraw() {
  if (!isDrawDue) requestAnimationFrame(drawFrame);
  isDrawDue = true;
}

/** Draws everything afresh, after a change to the maze. */
export function repaint() {
  pageColours = undefined;
  redraw();
}

function drawFrame() {
  isDrawDue = false;
  if (lanes.length === 0) return;
  if (playedUntil !== null) {
    // A tab that was in the background carries on from where it was.
    const seconds = Math.min(performance.now() - playedUntil, 250) / 1000;
    position = Math.min(lastTick, position + seconds * Number(speedMenu.value));
    playedUntil = position < lastTick ? performance.now() : null;
  }
  const [tick, isPlaying] = [Math.floor(position), playedUntil !== null];
  scrubber.valueAsNumber = tick;
  clockLabel.textContent = `${isRace ? "Cells visited:" : "Event"} ${figure(tick)} of ${figure(lastTick)}`;
  playButton.ariaLabel = isPlaying ? "Pause" : "Play";
  document.body.classList.toggle("zoomed", sharedView.zoom > 1);
  const frames = lanes.map((lane) => sharedView.frame(lane.canvas));
  const look = {
    heat: maze.distances !== null && heatButton.ariaPressed === "true",
    dark: darkMode.matches,
    distant: frames[0]?.pitch < DISTANT_PITCH,
  };
  if (JSON.stringify(look) !== JSON.stringify(pageColours?.look)) pageColours = undefined;
  const colours = (pageColours ??= new Colours(look));
  lanes.forEach((lane, i) => {
    lane.show(isRace ? lane.timeline.eventsWithin(tick) : tick, frames[i], colours, isPlaying);
    for (const decorate of decorations) decorate(lane, frames[i], colours);
  });
  if (isPlaying) redraw();
}

/** @param {number} tick */
export function goTo(tick) {
  position = Math.max(0, Math.min(lastTick, Math.floor(tick)));
  playedUntil = null;
  redraw();
}

function playOrPause() {
  if (position === lastTick) position = 0;
  playedUntil = playedUntil === null ? performance.now() : null;
  redraw();
}

/** @param {number} notches */
function changeSpeed(notches) {
  const index = speedMenu.selectedIndex + notches;
  speedMenu.selectedIndex = Math.max(0, Math.min(speedMenu.length - 1, index));
  chosenSpeed = speedMenu.value;
}

function toggleHeat() {
  heatButton.ariaPressed = String(heatButton.ariaPressed !== "true");
  redraw();
}

const stride = () => Math.ceil(lastTick / 20);
/** @param {number} factor */
const zoom = (factor) => sharedView.zoomBy(lanes[0].canvas, factor);
/** @type {(x: number, y: number) => void} */
const pan = (x, y) => sharedView.panBy(lanes[0].canvas, x * PAN_PIXELS, y * PAN_PIXELS);

/** Each action, with its keys and the id of its button. @type {[() => void, string[], string?][]} */
const ACTIONS = [
  [playOrPause, [" ", "k"], "play"],
  [() => goTo(position - 1), ["arrowleft"], "back"],
  [() => goTo(position + 1), ["arrowright"], "forward"],
  [() => goTo(position - stride()), ["pageup"]],
  [() => goTo(position + stride()), ["pagedown"]],
  [() => goTo(0), ["home"], "first"],
  [() => goTo(lastTick), ["end"], "last"],
  [() => changeSpeed(-1), ["["]],
  [() => changeSpeed(1), ["]"]],
  [() => zoom(ZOOM_FACTOR), ["+", "="], "zoom-in"],
  [() => zoom(1 / ZOOM_FACTOR), ["-"], "zoom-out"],
  [() => zoom(0), ["0"], "fit"],
  [() => pan(0, -1), ["w"]],
  [() => pan(-1, 0), ["a"]],
  [() => pan(0, 1), ["s"]],
  [() => pan(1, 0), ["d"]],
  [toggleHeat, ["h"], "heat"],
  [() => keyList.showModal(), ["?"], "help"],
];

function listen() {
  for (const [action, , id] of ACTIONS) {
    if (!id) continue;
    const button = find(`#${id}`, HTMLButtonElement);
    button.addEventListener("click", action);
    // A click leaves the focus alone, so that Space still plays.
    button.addEventListener("mousedown", (event) => event.preventDefault());
  }
  addEventListener("keydown", (event) => {
    // Some keyboards type a bracket with Ctrl and Alt together.
    const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    const action = ACTIONS.find(([, keys]) => keys.includes(event.key.toLowerCase()))?.[0];
    const isTyped = event.target instanceof Element && event.target.matches(".field");
    if (!action || isShortcut || pressesButton || isTyped || keyList.open) return;
    if (event.defaultPrevented || lanes.length === 0) return;
    event.preventDefault();
    action();
  });
  scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
  darkMode.addEventListener("change", redraw);
  backdrop.addEventListener("load", redraw);
  speedMenu.addEventListener("change", () => (chosenSpeed = speedMenu.value));
}

/** @param {import("./maze.js").Maze} data */
export function sizeOf({ rows, cols, plan }) {
  if (!plan) return `${rows} × ${cols} cells`;
  const count = plan.cells.filter((points) => points.length > 0).length;
  return (
    counted(count, plan.graph ? "node" : "cell") +
    (plan.captions.length ? ` on ${plan.captions.length} levels` : "")
  );
}

/**
 * Shows a maze in place of any other. The view stays if it is of the same size.
 * @param {import("./maze.js").Maze} data
 */
export function load(data) {
  const size = maze && extent().join();
  setMaze(data);
  if (extent().join() !== size) sharedView.fit();
  const goals = maze.goals.length > 1 ? `any of ${maze.goals.length} goals` : nameOf(maze.goals[0]);
  const ends = maze.goals.length === 0 ? "" : `, from ${nameOf(maze.start)} to ${goals}`;
  find("h1", HTMLElement).textContent = maze.title;
  find("#size", HTMLElement).textContent = `${sizeOf(maze)}${ends}`;
  if (maze.backdrop?.url) backdrop.src = maze.backdrop.url;
  race(maze.lanes);
}

/**
 * Gives each of `searches` a lane. The boards stay, so that a drag on one carries on.
 * @param {import("./maze.js").Search[]} searches
 */
export function race(searches) {
  maze.lanes = searches;
  for (const lane of lanes.splice(searches.length)) lane.card.remove();
  searches.forEach((search, i) => (lanes[i] ? lanes[i].load(search) : addLane(search)));

  isRace = lanes.length > 1;
  /** @param {Lane} lane */
  const ticksOf = ({ timeline }) => Math.max(1, isRace ? timeline.visits.length : timeline.length);
  lastTick = Math.max(...lanes.map(ticksOf));
  const arrivals = lanes.filter(
    ({ timeline }) => timeline.search.status === "solved" && timeline.length,
  );
  const best = Math.min(...arrivals.map(ticksOf));
  for (const lane of lanes)
    lane.isWinner = isRace && arrivals.includes(lane) && ticksOf(lane) === best;
  layOut();
  goTo(position);
  repaint();
}

/** @param {import("./maze.js").Search} search */
function addLane(search) {
  const lane = new Lane(search);
  lanes.push(lane);
  find("main", HTMLElement).append(lane.card);
  sharedView.follow(lane.canvas);
  new ResizeObserver(redraw).observe(lane.canvas);
}

function layOut() {
  const used = maze.lanes.flatMap((search) => search.kinds);
  if (used.includes("walk") && hasVeil()) used.push("veil");
  if (maze.weights) used.push("weights");
  if (maze.distances) used.push("distances");
  if (maze.isTraced) used.push("tracing");
  for (const part of document.querySelectorAll("[data-for]")) {
    const needs = part.getAttribute("data-for")?.split(" ");
    part.toggleAttribute("hidden", !needs?.some((need) => used.includes(need)));
  }

  scrubber.max = String(lastTick);
  clockLabel.style.minWidth = `${2 * figure(lastTick).length + (isRace ? 15 : 8)}ch`;
  const speeds = [1, 10, 100, 1e3, 1e4, 1e5, 1e6]
    .flatMap((power) => [power, 2 * power, 5 * power])
    .filter((ticks) => ticks <= Math.max(50, lastTick));
  const unit = isRace ? "cell" : "event";
  speedMenu.replaceChildren(
    ...speeds.map((speed) => new Option(`${counted(speed, unit)}/s`, String(speed))),
  );
  const usual = speeds.findLast((speed) => speed <= Math.max(5, lastTick / LEAST_SECONDS));
  speedMenu.value = speeds.includes(Number(chosenSpeed)) ? chosenSpeed : String(usual);
}

/** @typedef {{tick: number, speed: number, zoom: number, col: number, row: number}} Moment */

/** @returns {Moment} */
export function moment() {
  const { zoom: closeness, col, row } = sharedView;
  return { tick: position, speed: Number(chosenSpeed), zoom: closeness, col, row };
}

/** @param {Moment} earlier */
export function resume(earlier) {
  chosenSpeed = String(earlier.speed);
  sharedView.zoom = Math.min(Math.max(1, earlier.zoom), 1e4);
  sharedView.centre(earlier.col, earlier.row);
  layOut();
  goTo(earlier.tick);
}

listen();
