// Calls the WebAssembly module, whose side of this is `src/lib.rs`.

/**
 * One way past an error: settings to add, and when they are the right ones. Only the user knows a
 * missing value.
 * @typedef {{settings: {name: string, value?: string}[], when?: string}} Choice
 */

/**
 * @typedef {object} Facts
 * @property {"question" | "invalid" | "no_maze" | "usage" | "limit" | "io"} kind
 * @property {string} message
 * @property {string} reason The message without its choices.
 * @property {Choice[]} choices
 */

/**
 * @typedef {object} Request
 * @property {string} job
 * @property {Record<string, unknown>} [options] Named as on the command line.
 * @property {string} [name] The name of the maze's file.
 * @property {Uint8Array} [bytes] Its content.
 * @property {Uint8Array} [companion] The file that it refers to.
 * @property {Uint8Array} [answer]
 */

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(buffer: number, length: number) => number} resize
 * @property {(buffer: number) => number} length
 * @property {() => number} run
 */

/** A maze or an option is bad. */
export class MazeError extends Error {
  name = "MazeError";

  /** @param {Facts} facts */
  constructor({ kind, message, reason, choices }) {
    super(message);
    this.kind = kind;
    /** The message without its choices. */
    this.reason = reason;
    /** The ways to settle a question. */
    this.choices = choices;
  }
}

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Exports | undefined} */
let instance;

/** @param {WebAssembly.Module} module */
export function useModule(module) {
  compiled = module;
}

function instantiate() {
  // The zip crate links a source of randomness, which only encryption calls.
  /** @type {WebAssembly.Imports} */
  const imports = {};
  for (const { module, name } of WebAssembly.Module.imports(compiled)) {
    (imports[module] ??= {})[name] = () => {
      throw new WebAssembly.RuntimeError(`${name} is not provided`);
    };
  }
  return /** @type {Exports} */ (new WebAssembly.Instance(compiled, imports).exports);
}

/**
 * @template Reply
 * @param {Request} request
 * @returns {[Reply, Uint8Array<ArrayBuffer>]} The reply, and the content of any file that it made.
 */
export function call({ job, options = {}, name = "-", bytes, companion, answer }) {
  const { memory, resize, length, run } = (instance ??= instantiate());
  /** @type {(buffer: number, size: number) => Uint8Array<ArrayBuffer>} */
  const view = (buffer, size) => {
    // Resizing may replace the memory, so it comes first.
    const address = resize(buffer, size) >>> 0;
    return new Uint8Array(memory.buffer, address, size);
  };
  const request = new TextEncoder().encode(JSON.stringify({ job, options, name }));
  let isDone;
  try {
    [request, bytes, companion, answer].forEach((input, buffer) => {
      view(buffer, input?.length ?? 0).set(input ?? []);
    });
    isDone = run();
  } catch (error) {
    // WebAssembly cannot unwind, so the next call starts afresh.
    instance = undefined;
    const message = `the maze needs more memory than there is, or met a fault (${error})`;
    throw new MazeError({ kind: "limit", message, reason: message, choices: [] });
  }
  const reply = JSON.parse(new TextDecoder().decode(view(0, length(0))));
  if (!isDone) throw new MazeError(reply);
  return [reply, view(1, length(1)).slice()];
}
