import { figure, find, make } from "../dom.js";
import { Board } from "./board.js";
import { nameOf } from "./maze.js";
import { Mark, Timeline } from "./timeline.js";
import { sentence, verdict } from "./words.js";

/** How much of a long stack or queue is listed. */
const LISTED = 60;

/** One search's card: its board, what just happened, its counts, and its stack or queue. */
export class Lane {
  /** The event that the words were last written for. */
  #toldAt = -1;

  isWinner = false;

  card = find(
    ".lane",
    HTMLElement,
    document.importNode(find("#lane", HTMLTemplateElement).content, true),
  );
  canvas = find("canvas", HTMLCanvasElement, this.card);
  board = new Board(this.canvas);

  /** @param {import("./maze.js").Search} search */
  constructor(search) {
    this.timeline = this.load(search);
  }

  /**
   * @param {import("./maze.js").Search} search
   * @returns {Timeline}
   */
  load(search) {
    this.#toldAt = -1;
    this.#part("h2").textContent = search.name;
    this.#part(".about").textContent = this.#part(".about").title = search.about;
    this.canvas.ariaLabel = `The maze, as ${search.name} has searched it`;
    const [words, isBest] = verdict(search);
    this.#part(".verdict").textContent = words;
    this.#part(".verdict").classList.toggle("best", isBest);
    return (this.timeline = new Timeline(search));
  }

  /** @param {string} selector */
  #part(selector) {
    return find(selector, HTMLElement, this.card);
  }

  /** @param {string[]} kinds */
  #uses(...kinds) {
    return kinds.some((kind) => this.timeline.search.kinds.includes(kind));
  }

  /**
   * @param {number} events
   * @param {import("./view.js").Frame} frame
   * @param {import("./colours.js").Colours} colours
   * @param {boolean} isPlaying
   */
  show(events, frame, colours, isPlaying) {
    const { timeline, board } = this;
    timeline.seek(events, (cell) => board.recolour(cell, timeline.marks[cell], colours));
    // A screen reader hears single events, but not a flood of them.
    this.#part(".sentence").ariaLive = isPlaying ? "off" : "polite";
    if (this.#toldAt !== timeline.heard) {
      this.#toldAt = timeline.heard;
      this.#part(".sentence").textContent = sentence(timeline, this.isWinner);
      this.#part(".winner").hidden = !(timeline.isFinished && this.isWinner);
      this.#part(".verdict").hidden = !timeline.isFinished || timeline.search.status === "not_run";
      this.#showCounts();
      this.#showStore();
    }
    board.draw(timeline, frame, colours);
  }

  #showCounts() {
    const { counts, visited } = this.timeline;
    /** @type {[string, number, boolean][]} */
    const rows = [
      ["Visited", visited, this.timeline.length > 0],
      ["Stack", this.timeline.stack.length, this.#uses("advance")],
      ["Queue", counts[Mark.frontier], this.#uses("enqueue")],
      ["Abandoned", counts[Mark.abandoned], this.#uses("backtrack", "fill")],
    ];
    const shown = rows.filter(([, , isUsed]) => isUsed);
    this.#part(".counts").replaceChildren(
      ...shown.map(([name, count]) =>
        make("div", "", make("dt", "", name), make("dd", "", figure(count))),
      ),
    );
  }

  #showStore() {
    const { timeline } = this;
    const queue = timeline.queue();
    const isQueue = this.#uses("enqueue") && timeline.stack.length === 0;
    const queued = (/** @type {number} */ event) => {
      const priority = timeline.priority(event);
      const note = priority === null ? [] : [make("small", "", figure(priority))];
      return make("li", "", nameOf(timeline.cells[event]), ...note);
    };
    const stacked = (/** @type {number} */ cell) => make("li", "", nameOf(cell));
    const items = isQueue
      ? queue.slice(0, LISTED).map(queued)
      : timeline.stack.slice(-LISTED).reverse().map(stacked);
    items[0]?.classList.add("next");
    const rest = (isQueue ? queue : timeline.stack).length - items.length;
    if (rest > 0) items.push(make("li", "rest", `and ${figure(rest)} more`));

    let heading = this.#uses("advance") ? "Stack, top first" : "Keeps no stack or queue";
    if (isQueue)
      heading = timeline.priorities.length ? "Queue, lowest priority first" : "Queue, front first";
    this.#part(".store h3").textContent = timeline.length ? heading : "";
    this.#part(".store ol").replaceChildren(...items);
  }
}
