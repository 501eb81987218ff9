import { flags } from "./maze.js";

/** What a search has made of a cell, which is decided by the last event there. */
export const Mark = { unseen: 0, frontier: 1, visited: 2, stacked: 3, abandoned: 4 };

/** @type {Record<string, number>} */
const MARK_AFTER = {
  advance: Mark.stacked,
  backtrack: Mark.abandoned,
  enqueue: Mark.frontier,
  expand: Mark.visited,
  walk: Mark.visited,
  fill: Mark.abandoned,
};

/** A trail of more events than this is slow to draw. */
const TRAIL = 10_000;

/** The state of a search after any event. Moving costs only the events in between, either way. */
export class Timeline {
  /** How many events have happened. */
  heard = 0;
  /** The cells that it has entered, expanded or filled. Waiting in a queue does not count. */
  visited = 0;
  /** The event at which each of those is first visited, in order. @type {number[]} */
  visits = [];
  marks = new Uint8Array(flags.length);
  /** How many cells have each mark. */
  counts = [flags.length, 0, 0, 0, 0];
  /** @type {number[]} */
  stack = [];
  /** The event that queued each cell of the frontier. @type {Set<number>} */
  #queued = new Set();

  /** @param {import("./maze.js").Search} search */
  constructor(search) {
    this.search = search;
    this.length = search.events.length;
    this.cells = new Int32Array(this.length);
    /** For each event, the one before it at the same cell, or -1. */
    this.earlier = new Int32Array(this.length);
    /** For each event, when its cell is next taken from the queue. */
    this.taken = new Int32Array(this.length);
    this.priorities = new Float64Array(search.priorities.length && this.length).fill(NaN);

    this.walks = search.kinds.includes("walk");

    const isVisited = new Uint8Array(flags.length);
    const seen = new Int32Array(flags.length).fill(-1);
    for (let event = 0, cell = 0, queued = 0; event < this.length; event++) {
      cell += search.events[event] >> 3;
      this.cells[event] = cell;
      this.earlier[event] = seen[cell];
      seen[cell] = event;
      if (!isVisited[cell] && this.kind(event) !== "enqueue") {
        isVisited[cell] = 1;
        this.visits.push(event);
      }
      if (queued < search.priorities.length && this.kind(event) === "enqueue") {
        this.priorities[event] = search.priorities[queued++] ?? NaN;
      }
    }
    seen.fill(this.length);
    for (let event = this.length - 1; event >= 0; event--) {
      this.taken[event] = seen[this.cells[event]];
      if (this.kind(event) === "expand") seen[this.cells[event]] = event;
    }
  }

  get isFinished() {
    return this.heard === this.length;
  }

  /** @param {number} event */
  kind(event) {
    return this.search.kinds[this.search.events[event] & 7];
  }

  /** @param {number} event */
  priority(event) {
    return this.priorities[event] >= 0 ? this.priorities[event] : null;
  }

  /**
   * @param {number} events
   * @param {(cell: number) => void} changed
   */
  seek(events, changed) {
    const target = Math.min(events, this.length);
    while (this.heard !== target) {
      const forward = this.heard < target;
      const event = forward ? this.heard++ : --this.heard;
      const [cell, kind, earlier] = [this.cells[event], this.kind(event), this.earlier[event]];
      if (this.visits[this.visited - Number(!forward)] === event) this.visited += forward ? 1 : -1;
      if (kind === (forward ? "advance" : "backtrack")) this.stack.push(cell);
      if (kind === (forward ? "backtrack" : "advance")) this.stack.pop();

      const latest = forward ? event : earlier;
      const mark = latest < 0 ? Mark.unseen : MARK_AFTER[this.kind(latest)];
      if (this.marks[cell] === Mark.frontier) this.#queued.delete(forward ? earlier : event);
      if (mark === Mark.frontier) this.#queued.add(latest);
      this.counts[this.marks[cell]]--;
      this.counts[mark]++;
      this.marks[cell] = mark;
      changed(cell);
    }
  }

  /** The events that queued the frontier's cells, in the order in which those will leave. */
  queue() {
    const rank = (/** @type {number} */ event) => this.priority(event) ?? 0;
    return [...this.#queued].sort(
      (a, b) => rank(a) - rank(b) || this.taken[a] - this.taken[b] || a - b,
    );
  }

  /**
   * How many events it gets through without visiting more than `cells`.
   * @param {number} cells
   */
  eventsWithin(cells) {
    return cells && (this.visits[cells] ?? this.length);
  }

  /** The cells that it has lately walked through, in order. */
  trail() {
    const cells = [];
    for (let event = Math.max(0, this.heard - TRAIL); event < this.heard; event++) {
      if (this.kind(event) === "walk") cells.push(this.cells[event]);
    }
    return cells;
  }

  /** The cell that the search is at. */
  head() {
    let event = this.heard - 1;
    while (event >= 0 && this.kind(event) === "enqueue") event--;
    if (event < 0) return undefined;
    return this.kind(event) === "backtrack" ? this.stack.at(-1) : this.cells[event];
  }
}
