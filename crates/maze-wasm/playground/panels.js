// The controls beside the player.

import { find, make } from "../../maze-render/web/dom.js";
import { maze } from "../../maze-render/web/player/maze.js";
import { lanes, sizeOf } from "../../maze-render/web/player/player.js";
import { offscreen } from "../../maze-render/web/player/walls.js";
import { toolField } from "./editor.js";
import { refusal } from "./helper.js";
import { MAX_FILE_BYTES, MAX_LANES, linkTo } from "./link.js";
import { choose, flagOf, known, quoted } from "./question.js";
import { chores, commit, complain, drawing, listeners, lookNow, present } from "./session.js";
import { requestFor, say, shown, state, steps, textbook, travel } from "./session.js";

/** @type {Record<string, string>} */
const ARROWS = { up: "↑", left: "←", down: "↓", right: "→" };

/** @type {import("./worker.js").Catalogue} */
let catalogue;

/** @param {string} id */
const field = (id) => /** @type {HTMLInputElement} */ (find(`#${id}`, HTMLElement));

/** @type {(id: string, act: () => unknown, name?: string) => void} */
const on = (id, act, name = "click") => field(id).addEventListener(name, act);

/**
 * Fills a row of buttons, and leaves the focus on the one that had it.
 * @param {string} id
 * @param {{key: string, label: (Node | string)[], title: string, act: () => void, isOn?: boolean}[]} buttons
 */
function fillRow(id, buttons) {
  const focused = field(id).querySelector(":focus")?.getAttribute("value");
  field(id).replaceChildren();
  for (const { key, label, title, act, isOn } of buttons) {
    const button = Object.assign(make("button", "", ...label), { value: key, title, onclick: act });
    button.ariaPressed = isOn?.toString() ?? null;
    field(id).append(button);
    if (key === focused) button.focus();
  }
}

/** Shapes and graphs have an order of their own. */
const hasDirections = () => !maze.plan?.graph && !maze.plan?.walls.length;

function showSearch() {
  const { race, order, settings } = state;
  const isRacing = race.length > 1;
  const pick = (/** @type {string} */ name) => {
    if (!isRacing) return commit({ race: [name] });
    if (race.includes(name)) return commit({ race: race.filter((other) => other !== name) });
    if (race.length === MAX_LANES) return say(`A race has up to ${MAX_LANES} lanes`);
    commit({ race: [...race, name] });
  };
  fillRow(
    "algorithms",
    catalogue.algorithms.map(({ name, about }) => ({
      key: name,
      label: [name],
      title: about,
      act: () => pick(name),
      isOn: race.includes(name),
    })),
  );
  field("race").ariaPressed = String(isRacing);
  fillRow(
    "order",
    order.map((way, i) => {
      const others = order.filter((other) => other !== way);
      const act = () => commit({ order: i ? [way, ...others] : [...others, way] });
      return {
        key: way,
        label: [make("b", "", ARROWS[way]), way],
        title: `Try ${way} ${i ? "first" : "last"}`,
        act,
      };
    }),
  );
  const isHeeded = catalogue.algorithms.some(
    ({ name, hasOrder }) => hasOrder && race.includes(name),
  );
  field("order-note").textContent =
    isHeeded && hasDirections()
      ? "Press a direction to try it first."
      : `It makes no difference ${isHeeded ? "in this maze" : `to ${race.join(" or ")}`}.`;
  field("moves").value = settings["cut-corners"]
    ? "cut"
    : shown?.read?.[1].hasDiagonals
      ? "8"
      : "4";
}

function showFile() {
  const { name, settings, isFile } = state;
  const given = Object.entries(settings).flatMap(([flag, values]) =>
    values.map((value) => ({ name: flag, value })),
  );
  const [data, reading] = shown?.read ?? [];
  field("reading").hidden = !isFile;
  const read = data && reading ? [`Read as ${reading.format}, ${sizeOf(data)}`] : [];
  const notes = [...read, ...(reading?.assumed ?? []).map((note) => `Assumed: ${note}`)];
  field("assumed").replaceChildren(...notes.map((note) => make("li", "", note)));
  fillRow(
    "given",
    given.map((setting) => {
      const rest = settings[setting.name].filter((value) => value !== setting.value);
      const kept = Object.entries({ ...settings, [setting.name]: rest }).filter(
        ([, values]) => values.length,
      );
      const act = () => commit({ settings: Object.fromEntries(kept) });
      return {
        key: flagOf(setting),
        label: [make("code", "", flagOf(setting)), "×"],
        title: "Remove",
        act,
      };
    }),
  );
  field("command").textContent = [
    "maze solve",
    quoted(name.replace(/^-/, "./-")),
    ...given.map(flagOf),
  ].join(" ");
  const entries = Object.entries(settings)
    .filter(([flag]) => flag in known)
    .map(([flag, values]) => {
      return `${flag} = ${known[flag] === false ? true : JSON.stringify(values.length > 1 ? values : values[0])}`;
    });
  field("toml").textContent = [
    `[${JSON.stringify(name.replace(/[[\]*?{}]/g, "[$&]"))}]`,
    ...entries,
  ].join("\n");
}

/** Whether the panels lie beside the maze, so that one is always open. */
const isWide = () => matchMedia("(min-width: 64rem), (min-aspect-ratio: 3/2)").matches;

function showChoices() {
  if (isWide()) field("tab").value ||= "search";
  // Walls and costs can be changed only on one level of squares.
  for (const tool of [...document.querySelectorAll("[data-field=tool]")].slice(0, 3))
    tool.toggleAttribute("disabled", !maze.plain);
  for (const button of document.querySelectorAll("button[data-field]")) {
    const { value } = field(button.getAttribute("data-field") ?? "");
    button.ariaPressed = String(value === button.getAttribute("value"));
  }
  document.body.dataset.tool = toolField.value;
  document.body.dataset.tab = field("tab").value;
  for (const panel of document.querySelectorAll("aside > section")) {
    panel.classList.toggle("open", panel.id === `${field("tab").value || "search"}-panel`);
  }
  const generator = catalogue.generators.find(({ name }) => name === field("generator").value);
  field("generator-note").textContent = generator?.about ?? "";
  field("shape").disabled = !generator?.isLattice || generator.isContest;
  for (const shape of [...field("shape").children].slice(2))
    shape.toggleAttribute("disabled", !generator?.takesShapes);
  if (field("shape").querySelector(":checked:disabled") && !field("shape").disabled)
    field("shape").value = "thin";
  field("levels").disabled = !generator?.takesShapes;
  field("cols").disabled = !field("shape").disabled && field("shape").value === "polar";
  field("braid").disabled = !generator?.canBraid;
  field("undo").disabled = steps.past.length === 0;
  field("redo").disabled = steps.future.length === 0;
}

/** The size that is asked for, unless the browser objects to it. */
const size = () =>
  find("#recipe", HTMLFormElement).reportValidity() &&
  ["rows", "cols"].map((id) => field(id).valueAsNumber);

async function generate() {
  const [asked, algorithm, seed] = [size(), field("generator").value, field("seed").value];
  if (!asked) return;
  const isContest = catalogue.generators.find(({ name }) => name === algorithm)?.isContest;
  const shape = field("shape").disabled ? "blocks" : field("shape").value;
  const options = {
    algorithm,
    seed,
    size: isContest ? 16 : shape === "polar" ? asked[0] : asked,
    shape: ["blocks", "thin"].includes(shape) ? null : shape,
    levels: field("levels").disabled ? 1 : field("levels").valueAsNumber,
    thin: shape === "thin",
    braid: field("braid").disabled ? 0 : field("braid").valueAsNumber,
    format: "json",
  };
  /** @type {[{text: string}]} */
  const [{ text }] = await chores.ask({ job: "generate", options });
  commit(drawing(`${algorithm}, seed ${seed}`, text));
}

function makeEmpty() {
  const [rows, cols] = size() || [];
  if (!rows) return;
  const cells = Array(rows).fill(".".repeat(cols));
  const walls = field("shape").value === "thin" ? { walls_right: cells, walls_below: cells } : {};
  const [row, col] = [rows >> 1, cols >> 3];
  const ends = { start: [row, col], goals: [[row, cols - 1 - col]] };
  commit(
    drawing(
      "My maze",
      JSON.stringify({ format: "maze-grid", version: 1, cells, ...walls, ...ends }),
    ),
  );
  toolField.value = "wall";
}

/**
 * Opens the first of `files`, or the one that names another, such as a ROS map and its picture.
 * @param {File[]} files
 */
export async function openFiles(files) {
  if (files.length === 0) return;
  if (files.slice(0, 2).reduce((sum, file) => sum + file.size, 0) > MAX_FILE_BYTES) {
    return say(
      `Cannot open ${files[0].name}: this page takes up to ${MAX_FILE_BYTES / 1e6} MB, and the command far more`,
    );
  }
  const read = async (/** @type {File} */ file) => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  const loaded = await Promise.all(files.slice(0, 2).map(read)).catch(() => []);
  if (loaded.length === 0)
    return say(`Cannot open ${files[0].name}: it is no file that can be read`);
  const [one, other = state.isFile && !state.companion.length ? state : undefined] = loaded;
  /** @type {(own: typeof one, named: typeof one) => boolean} */
  const names = (own, named) =>
    own.name !== named.name &&
    new TextDecoder().decode(own.bytes.subarray(0, 4096)).includes(named.name);
  const [main, second] =
    other && names(other, one)
      ? [other, one]
      : [one, other && names(one, other) ? other : undefined];
  commit({
    name: main.name,
    bytes: main.bytes,
    companion: second?.bytes ?? new Uint8Array(),
    isFile: true,
    settings: {},
  });
  [toolField.value, field("sight").value] = ["move", "over"];
  // On a narrow screen the panel would leave the file no room.
  field("tab").value = isWide() ? "file" : "";
}

/**
 * @param {BlobPart} content
 * @param {string} extension
 */
function download(content, extension) {
  const name = state.name
    .replace(/\.\w+(?=, edited$|$)/, "")
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .toLowerCase();
  const href = URL.createObjectURL(new Blob([content]));
  Object.assign(make("a", ""), { href, download: `${name}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function saveMaze() {
  const to = field("format").value;
  /** @type {[string[], Uint8Array<ArrayBuffer>]} */
  const [changes, bytes] = await chores.ask(requestFor("convert", state, { to }));
  download(bytes, catalogue.formats.find(({ name }) => name === to)?.extension ?? "txt");
  say(changes.length ? `Saved, but ${changes.join("; ")}` : "");
}

async function savePicture() {
  const [to, show] = field("picture").value.split(" ");
  if (show === "board") return download(await screenshot(), to);
  const { race, order } = state;
  const racers = to === "html" ? race : race.slice(0, 1);
  const hasOrder = catalogue.algorithms.some(
    (search) => search.hasOrder && racers.includes(search.name),
  );
  const search = {
    ...(to === "html" ? { race } : { algorithm: race[0] }),
    ...(hasOrder && hasDirections() && { order }),
  };
  /** @type {[null, Uint8Array<ArrayBuffer>]} */
  const [, bytes] = await chores.ask(
    requestFor("render", state, { to, show, ...(show === "search" && search) }),
  );
  download(bytes, to);
}

/** The boards side by side. */
function screenshot() {
  const { width, height } = lanes[0].canvas;
  const pen = offscreen(width * lanes.length, height);
  pen.fillStyle = getComputedStyle(document.body).getPropertyValue("--paper");
  pen.fillRect(0, 0, pen.canvas.width, height);
  lanes.forEach(({ canvas }, i) => pen.drawImage(canvas, i * width, 0));
  return pen.canvas.convertToBlob();
}

/**
 * @param {string} text
 * @param {string} what
 */
async function copy(text, what) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    throw refusal(`this browser will not copy it, so select the ${what} and copy it yourself`);
  }
  say(`The ${what} is copied`);
}

async function copyLink() {
  const link = await linkTo(state, lookNow());
  Object.assign(field("link"), { value: link, hidden: false });
  await copy(link, "link");
}

function setMoves() {
  const rest = Object.entries(state.settings).filter(
    ([name]) => name !== "moves" && name !== "cut-corners",
  );
  const { value } = field("moves");
  commit({
    settings: {
      ...Object.fromEntries(rest),
      ...(value === "cut" ? { "cut-corners": ["true"] } : { moves: [value] }),
    },
  });
}

export async function setUpPanels() {
  [catalogue] = await chores
    .ask({ job: "catalogue" })
    .then((reply) => /** @type {[typeof catalogue]} */ (reply));
  Object.assign(known, catalogue.settings);
  const options = (/** @type {{name: string}[]} */ all) => all.map(({ name }) => new Option(name));
  field("generator").append(...options(catalogue.generators));
  field("format").append(...options(catalogue.formats));
  field("format").value = "json";
  field("setting").append(
    ...[...Object.keys(known), "index"].map((name) => new Option(`--${name}`, name)),
  );

  /** @type {Record<string, () => unknown>} */
  const clicks = {
    undo: () => travel("past"),
    redo: () => travel("future"),
    race: () =>
      commit({
        race:
          state.race.length > 1
            ? [state.race[0]]
            : [state.race[0], state.race[0] === "bfs" ? "dfs" : "bfs"],
      }),
    generate,
    another() {
      field("seed").value = String(Math.floor(Math.random() * 1e5));
      return generate();
    },
    empty: makeEmpty,
    textbook: () => commit(textbook()),
    browse: () => field("files").click(),
    ends: () => choose([{ name: "start" }, { name: "goal" }]),
    crop: () => choose([{ name: "crop" }]),
    "save-maze": saveMaze,
    "save-picture": savePicture,
    "copy-link": copyLink,
    "copy-command": () => copy(field("command").textContent, "command"),
    "copy-toml": () => copy(`${field("toml").textContent}\n`, "text"),
  };
  for (const [id, act] of Object.entries(clicks))
    on(id, () => Promise.resolve(act()).catch(complain));
  on("recipe", () => (showChoices(), generate().catch(complain)), "change");
  on("moves", setMoves, "change");
  on("sight", () => present(), "change");
  on(
    "files",
    () => openFiles([...(field("files").files ?? [])]).then(() => (field("files").value = "")),
    "change",
  );
  on(
    "setting",
    () => {
      const name = field("setting").value;
      field("setting").value = "";
      choose([known[name] === false ? { name, value: "true" } : { name }]);
    },
    "change",
  );
  for (const button of document.querySelectorAll("button[data-field]")) {
    button.addEventListener("click", () => {
      const [chosen, value] = [
        field(button.getAttribute("data-field") ?? ""),
        button.getAttribute("value") ?? "",
      ];
      chosen.value = chosen.id === "tab" && chosen.value === value && !isWide() ? "" : value;
      showChoices();
    });
  }
  listeners.push(showSearch, showFile, showChoices, () => (field("link").hidden = true));
}
