import { counted, figure, find } from "../dom.js";
import { backdrop } from "./board.js";
import { Colours } from "./colours.js";
import { Lane } from "./lane.js";
import { maze, nameOf } from "./maze.js";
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

const lanes = maze.lanes.map((search) => new Lane(search));
/** Searches differ in how many events a cell takes, so a race's clock ticks in cells visited. */
const isRace = lanes.length > 1;
const unit = isRace ? "cell" : "event";
/** @param {Lane} lane */
const ticksOf = ({ timeline }) => Math.max(1, isRace ? timeline.visits.length : timeline.length);
const lastTick = Math.max(...lanes.map(ticksOf));
const arrivals = lanes.filter((lane) => isRace && lane.timeline.search.status === "solved");
for (const lane of arrivals) lane.isWinner = ticksOf(lane) === Math.min(...arrivals.map(ticksOf));
const sharedView = new View(redraw);

/** Between two ticks while playing. */
let position = 0;
/** While playing, the time up to which `position` has been moved. @type {number | null} */
let playedUntil = null;
let isDrawDue = false;
/** @type {Colours | undefined} */
let pageColours;

function redraw() {
  if (!isDrawDue) requestAnimationFrame(drawFrame);
  isDrawDue = true;
}

function drawFrame() {
  isDrawDue = false;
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
  });
  if (isPlaying) redraw();
}

/** @param {number} tick */
function goTo(tick) {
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
}

function toggleHeat() {
  heatButton.ariaPressed = String(heatButton.ariaPressed !== "true");
  redraw();
}

const stride = Math.ceil(lastTick / 20);
/** @param {number} factor */
const zoom = (factor) => sharedView.zoomBy(lanes[0].canvas, factor);
/** @type {(x: number, y: number) => void} */
const pan = (x, y) => sharedView.panBy(lanes[0].canvas, x * PAN_PIXELS, y * PAN_PIXELS);

/** Each action, with its keys and the id of its button. @type {[() => void, string[], string?][]} */
const ACTIONS = [
  [playOrPause, [" ", "k"], "play"],
  [() => goTo(position - 1), ["arrowleft"], "back"],
  [() => goTo(position + 1), ["arrowright"], "forward"],
  [() => goTo(position - stride), ["pageup"]],
  [() => goTo(position + stride), ["pagedown"]],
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
    if (!action || isShortcut || pressesButton || keyList.open) return;
    event.preventDefault();
    action();
  });
  scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
  darkMode.addEventListener("change", redraw);
  backdrop.addEventListener("load", redraw);
  for (const { canvas } of lanes) {
    sharedView.follow(canvas);
    new ResizeObserver(redraw).observe(canvas);
  }
}

function layOut() {
  const goals = maze.goals.length > 1 ? `any of ${maze.goals.length} goals` : nameOf(maze.goals[0]);
  find("h1", HTMLElement).textContent = maze.title;
  find("#size", HTMLElement).textContent =
    `${maze.rows} × ${maze.cols} cells, from ${nameOf(maze.start)} to ${goals}`;
  find("main", HTMLElement).append(...lanes.map((lane) => lane.card));
  if (maze.backdrop) backdrop.src = maze.backdrop.url;

  const used = maze.lanes.flatMap((search) => search.kinds);
  if (used.includes("walk") && !maze.backdrop) used.push("veil");
  if (maze.weights) used.push("weights");
  if (maze.distances) used.push("distances");
  for (const part of document.querySelectorAll("[data-for]")) {
    const needs = part.getAttribute("data-for")?.split(" ");
    part.toggleAttribute("hidden", !needs?.some((need) => used.includes(need)));
  }

  scrubber.max = String(lastTick);
  clockLabel.style.minWidth = `${2 * figure(lastTick).length + (isRace ? 15 : 8)}ch`;
  const speeds = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]);
  for (const speed of speeds.filter((ticks) => ticks <= Math.max(50, lastTick))) {
    speedMenu.add(new Option(`${counted(speed, unit)}/s`, String(speed)));
  }
  speedMenu.value = String(
    speeds.findLast((speed) => speed <= Math.max(5, lastTick / LEAST_SECONDS)),
  );
}

layOut();
listen();
redraw();
