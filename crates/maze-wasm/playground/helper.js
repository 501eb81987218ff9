import { decoded, embeddedData, find } from "../../maze-render/web/dom.js";

/** @typedef {import("../js/engine.js").Facts} Facts */

/** Work that takes longer says so, and gives way to any that comes after it. */
const PATIENCE_MS = 400;

/**
 * @param {BlobPart} bytes
 * @param {CompressionStream | DecompressionStream} stream
 */
export const piped = (bytes, stream) => new Blob([bytes]).stream().pipeThrough(stream);

const engine = new Response(
  piped(decoded(String(embeddedData())), new DecompressionStream("deflate")),
)
  .arrayBuffer()
  .then(WebAssembly.compile);
const workerUrl = URL.createObjectURL(
  new Blob([find("#worker", HTMLScriptElement).text], { type: "text/javascript" }),
);

/**
 * @param {string} reason
 * @returns {Facts}
 */
export const refusal = (reason) => ({ kind: "limit", reason, message: reason, choices: [] });

/** A worker that does one request at a time. Of those that wait, only the latest is ever answered. */
export class Helper {
  /** @type {Helper[]} */
  static all = [];
  /** @typedef {{request: import("../js/engine.js").Request, done: (reply: never) => void, fail: (facts: Facts) => void}} Errand */
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Errand | undefined} */
  #running;
  /** @type {Errand | undefined} */
  #waiting;
  #timer = 0;
  isLate = false;

  constructor() {
    Helper.all.push(this);
  }

  /**
   * @template Reply
   * @param {import("../js/engine.js").Request} request
   * @returns {Promise<Reply>} It fails with `Facts`.
   */
  ask(request) {
    return new Promise((done, fail) => {
      this.#waiting = { request, done, fail };
      engine.then(
        (module) => this.#proceed(module),
        (error) => fail(refusal(`${error}`)),
      );
    });
  }

  stop(reason = "the work was stopped") {
    this.#running?.fail(refusal(reason));
    this.#abandon();
  }

  #abandon() {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#finish();
  }

  #finish() {
    clearTimeout(this.#timer);
    this.#running = undefined;
    this.#setLate(false);
  }

  /** @param {boolean} isLate */
  #setLate(isLate) {
    this.isLate = isLate;
    find("#busy", HTMLElement).hidden = !Helper.all.some((helper) => helper.isLate);
  }

  /** @param {WebAssembly.Module} module */
  #proceed(module) {
    if (this.#waiting && this.isLate) this.#abandon();
    if (this.#running || !this.#waiting) return;
    const { request, done, fail } = (this.#running = this.#waiting);
    this.#waiting = undefined;
    if (!this.#worker) (this.#worker = new Worker(workerUrl)).postMessage(module);
    this.#worker.onerror = () => this.stop("the browser could not finish the work");
    this.#worker.onmessage = ({ data }) => {
      this.#finish();
      this.#proceed(module);
      if (data.facts) fail(data.facts);
      else done(/** @type {never} */ (data.reply));
    };
    this.#worker.postMessage(request);
    this.#timer = window.setTimeout(() => {
      this.#setLate(true);
      this.#proceed(module);
    }, PATIENCE_MS);
  }
}
