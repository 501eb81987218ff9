// The state, its history, and what the player shows of it.

import { decoded, find } from "../../maze-render/web/dom.js";
import { goTo, lanes, load, moment, race, resume } from "../../maze-render/web/player/player.js";
import { Helper } from "./helper.js";
import { align, layers, sheetOf } from "./original.js";

/** @typedef {import("./link.js").State} State */
/** @typedef {import("./link.js").Look} Look */
/** @typedef {import("../js/engine.js").Facts} Facts */
/** @typedef {import("./worker.js").Reading} Reading */
/** @typedef {import("../../maze-render/web/player/maze.js").Maze} Maze */
/** @typedef {import("../../maze-render/web/player/maze.js").Search} Search */

/** The most events in all lanes together, and the most that can keep up with a drag. */
const MAX_EVENTS = 2e6;
const LIVE_EVENTS = 20_000;
/** The bytes of the states that undo keeps, and of those that outlive a reload. */
const UNDO_BYTES = 100e6;
const KEPT_UNDO_BYTES = 1e6;

/** The maze that the page opens on, in which depth-first search has a long way to retreat. */
const TEXTBOOK = `\
###############
#S....#.......#
#.###.#.#####.#
#.#...#.....#.#
#.#.#######.#.#
#.#.....#...#.#
#.#####.#.###.#
#...#.........#
###.#.#####.#.#
#...#.....#..E#
###############
`;

/**
 * What a state needs to show a maze of the page's own.
 * @param {string} name
 * @param {string} text
 */
export function drawing(name, text) {
  return {
    name,
    bytes: new TextEncoder().encode(text),
    companion: new Uint8Array(),
    isFile: false,
    settings: {},
  };
}

export const textbook = () => drawing("Textbook maze", TEXTBOOK);

/** @type {State} */
export let state = { ...textbook(), race: ["dfs"], order: ["up", "left", "down", "right"] };
/** @type {{past: State[], future: State[]}} */
export const steps = { past: [], future: [] };

/**
 * The last state to be answered. A file that cannot be read has a question, and no maze.
 * @type {{state: State, read?: [Maze, Reading], question?: Facts | null, original?: import("./worker.js").Original | null} | undefined}
 */
export let shown;
/** Whether the player has the file alone, and no maze. */
export let isSheet = false;
/** Whether a drag is changing the maze, so that an answer must not replace it. */
let isHeld = false;
let isPreviewing = false;

/** What to call when a state has been answered. @type {(() => void)[]} */
export const listeners = [];

const searcher = new Helper();
export const chores = new Helper();
/** @type {WeakMap<Uint8Array, import("./worker.js").Original | null>} */
const originals = new WeakMap();

/** @param {string} words */
export const capitalised = (words) => words.charAt(0).toUpperCase() + words.slice(1);

/** @param {string} [words] */
export function say(words = "") {
  find("#message p", HTMLElement).textContent = capitalised(words).replace(/[^.]$/, "$&.");
  find("#message", HTMLElement).hidden = !words;
}

/** @param {Facts} facts */
export const complain = (facts) => say(facts.reason);

/**
 * A request about the maze of `subject`.
 * @param {string} job
 * @param {State} subject
 * @param {Record<string, unknown>} [more]
 */
export function requestFor(job, { name, bytes, companion, settings }, more = {}) {
  const given = Object.entries(settings).map(([flag, values]) => [
    flag,
    values.length > 1 ? values : values[0],
  ]);
  return { job, name, bytes, companion, options: { ...Object.fromEntries(given), ...more } };
}

/**
 * @param {State} subject
 * @param {number} events With `LIVE_EVENTS`, the maze has only its lanes.
 * @returns {Promise<[Maze, Reading]>}
 */
export async function replayOf(subject, events = MAX_EVENTS) {
  const options = {
    live: events === LIVE_EVENTS,
    race: subject.race,
    order: subject.order,
    events: Math.floor(events / subject.race.length),
  };
  const [data, reading] = await searcher
    .ask(requestFor("replay", subject, options))
    .then((reply) => /** @type {[Maze, Reading]} */ (reply));
  const ran = data.lanes.values();
  data.lanes = reading.searches.map(({ refusal, ignoresCosts, isCut }, i) => {
    if (refusal) return notRun(subject.race[i], `${refusal}.`);
    const search = /** @type {Search} */ (ran.next().value);
    const remarks = [
      ignoresCosts ? "It takes no notice of costs." : "",
      isCut && events === MAX_EVENTS ? "The search is too long to replay." : "",
    ];
    // Off a plain grid, a search that ignores costs does not learn what its route costs.
    const best = ignoresCosts && !reading.isPlain ? null : reading.best;
    return {
      ...search,
      best,
      shortest: false,
      events: isCut ? [] : search.events,
      remark: remarks.join(" "),
    };
  });
  if (reading.question)
    Object.assign(data, { start: -1, lanes: [notRun("The maze as it was read")] });
  return [data, reading];
}

/**
 * @param {string} name
 * @returns {Search}
 */
export function notRun(name, remark = "") {
  const nothing = { kinds: [], events: [], priorities: [], line: [], steps: null, cost: null };
  return { name, about: "", status: "not_run", shortest: false, remark, ...nothing };
}

/** The latest change that a drag has made and the searcher has not seen. @type {(() => Partial<State>) | undefined} */
let unseenChange;

/**
 * Shows the routes of a maze that is still being changed, as often as the searcher can find them.
 * @param {() => Partial<State>} change
 */
export async function preview(change) {
  [isHeld, unseenChange] = [true, change];
  if (isPreviewing) return;
  isPreviewing = true;
  for (let next; isPreviewing && (next = unseenChange);) {
    unseenChange = undefined;
    // The finished change will say what is wrong.
    const [data] = await replayOf({ ...state, ...next() }, LIVE_EVENTS).catch(() => []);
    if (!isHeld) return;
    if (data?.lanes.length !== lanes.length) continue;
    race(data.lanes);
    goTo(Infinity);
  }
  isPreviewing = false;
}

/** @param {Partial<State>} change */
export function commit(change) {
  steps.past = latest([...steps.past, state], UNDO_BYTES);
  steps.future = [];
  say();
  show({ ...state, ...change });
}

/**
 * Undoes or redoes a change.
 * @param {"past" | "future"} from
 */
export function travel(from) {
  const other = steps[from].pop();
  if (!other) return;
  steps[from === "past" ? "future" : "past"].push(state);
  say();
  show(other);
}

/**
 * The last of `states` that come to no more than `room`.
 * @param {State[]} states
 * @param {number} room
 */
function latest(states, room) {
  const counted = new Set();
  const cost = (/** @type {State} */ { bytes, companion }) =>
    500 + (counted.has(bytes) ? 0 : counted.add(bytes) && bytes.length + companion.length);
  return states.slice(states.findLastIndex((one) => (room -= cost(one)) < 0) + 1);
}

/**
 * Makes `next` the state. If there is nothing to show of it, it says why and goes back.
 * @param {State} next
 * @param {Look["moment"] | number} when A moment or a tick. Without it, the searches have finished.
 */
export async function show(next = state, when = Infinity) {
  [state, isHeld, isPreviewing] = [next, false, false];
  /** @type {NonNullable<typeof shown>} */
  const answer = { state: next };
  try {
    if (next.isFile && !(originals.has(next.bytes) && originals.has(next.companion))) {
      originals
        .set(next.bytes, await searcher.ask(requestFor("original", next)))
        .set(next.companion, null);
      if (state !== next) return;
    }
    answer.original = next.isFile ? originals.get(next.bytes) : null;
    answer.read = await replayOf(next);
    answer.question = answer.read[1].question;
  } catch (facts) {
    answer.question = /** @type {Facts} */ (facts);
  }
  if (state !== next || isHeld) return;
  const { read, question, original } = answer;
  if (!read && question && !question.choices.length && (!original || question.kind === "limit")) {
    say(`${next.isFile ? `Cannot open ${next.name}: ` : ""}${question.reason}`);
    const before = shown?.state ?? { ...next, ...textbook(), race: ["dfs"] };
    if (steps.past.at(-1) === before) steps.past.pop();
    if (before !== next) show(before);
    return;
  }
  shown = answer;
  present();
  if (typeof when === "number") goTo(when);
  else resume(when);
  for (const listener of listeners) listener();
  remember();
}

/**
 * Gives the player a maze over its original, or the original alone.
 * @param {[Maze, Reading] | null} [read]
 */
export function present(read = shown?.read) {
  const sight = shown?.original ? find("#sight", HTMLSelectElement).value : "clean";
  const { original } = shown ?? {};
  const title = state.name;
  isSheet = !read || sight === "original";
  if (!read || isSheet) {
    const nothing = { rows: 1, cols: 1, cells: new Uint8Array(1) };
    load({ ...sheetOf(original ?? nothing), title, lanes: [notRun("The file as it is")] });
    find("#size", HTMLElement).textContent = original
      ? `${original.rows} × ${original.cols} ${original.image ? "pixels" : "symbols"}`
      : "";
  } else {
    const [data, { placement }] = read;
    const cells = typeof data.cells === "string" ? decoded(data.cells) : data.cells;
    const place =
      sight === "over" &&
      !data.plan &&
      (original?.lines ? align(data, cells, original.lines) : placement);
    load({ ...data, cells, title, ...(original && place ? layers(original, place) : {}) });
  }
  document.body.classList.toggle("sheet", isSheet);
  document.body.classList.toggle("bare", isSheet || read?.[0].goals.length === 0);
}

/** @returns {(HTMLInputElement | HTMLSelectElement)[]} */
const controls = () => Array.from(document.querySelectorAll(":is(input, select).kept"));

/** @returns {Look} */
export function lookNow() {
  return {
    moment: moment(),
    fields: Object.fromEntries(controls().map(({ id, value }) => [id, value])),
  };
}

/**
 * Shows a state as it once looked.
 * @param {{state: State, look: Look}} kept
 */
export function restore({ state: earlier, look }) {
  for (const control of controls()) control.value = look.fields[control.id] ?? control.value;
  awaited = look.moment;
  return show(earlier, look.moment).then(() => (awaited = undefined));
}

/** The moment that a restored state will show, once it is answered. @type {Look["moment"] | undefined} */
let awaited;

/** Keeps everything in the tab's own history, where a reload finds it, and takes any link off. */
export function remember() {
  const [past, future] = [steps.past, steps.future].map((states) =>
    latest(states, KEPT_UNDO_BYTES),
  );
  const look = { ...lookNow(), ...(awaited && { moment: awaited }) };
  try {
    history.replaceState({ state, look, past, future }, "", location.href.split("#")[0]);
  } catch {
    say("This browser will not keep the maze for a reload, so save it");
  }
}
