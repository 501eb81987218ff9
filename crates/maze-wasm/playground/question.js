// Turns what the command would ask into buttons, clicks and drags.

import { find, make } from "../../maze-render/web/dom.js";
import { maze } from "../../maze-render/web/player/maze.js";
import { decorations, redraw } from "../../maze-render/web/player/player.js";
import { cellAt, openNear, picker, spelt } from "./editor.js";
import { capitalised, commit, isSheet, listeners, present, replayOf } from "./session.js";
import { notRun, shown, state } from "./session.js";

/** @typedef {import("../js/engine.js").Choice["settings"]} Given */
/** @typedef {import("./link.js").State["settings"]} Settings */

/** What the board can answer. @type {Record<string, string | undefined>} */
const PROMPTS = {
  start: "Click the start",
  goal: "Click the goal",
  crop: "Drag a box round the maze",
};
/** @type {Record<string, string | undefined>} */
const HINTS = {
  start: "ROW,COL",
  goal: "ROW,COL",
  crop: "TOP,LEFT,BOTTOM,RIGHT",
  tile: "N",
  index: "N",
};

/** The settings that describe a maze, with their defaults. @type {Record<string, unknown>} */
export const known = {};
/** The choice that is being filled in. @type {Given | undefined} */
let choice;
/** The crop that is being dragged: its top, left, bottom and right. @type {number[] | undefined} */
let box;
/** Where the cells on show lie in a picture. @type {import("./original.js").Placement | null | undefined} */
let cellPlacement;

const blankField = find("#blank input", HTMLInputElement);

/** @param {string} word */
export const quoted = (word) =>
  /^[\w,.+/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** @param {Given[number]} setting */
export function flagOf({ name, value }) {
  if (known[name] === false) return `--${name}`;
  return `--${name}${value?.startsWith("-") ? "=" : " "}${value === undefined ? "…" : quoted(value)}`;
}

/**
 * The settings with `given` too. A goal replaces the others, and a symbol joins them.
 * @param {Given} given
 * @returns {Settings}
 */
function including(given) {
  const settings = { ...state.settings };
  for (const { name } of given)
    if (!Array.isArray(known[name]) || name === "goal") delete settings[name];
  for (const { name, value = "centre" } of given)
    settings[name] = [...new Set(settings[name]).add(value)];
  return settings;
}

/**
 * Asks for each value that `given` lacks, and then applies it.
 * @param {Given} given
 * @param {number} clicked The cell of the start, if that has just been clicked.
 */
export async function choose(given, clicked = -1) {
  const blank = given.find(({ value }) => value === undefined);
  [choice, picker.begin, box] = [blank && given, null, undefined];
  if (!blank) return commit({ settings: including(given) });
  const isEnd = ({ name } = blank) => name === "start" || name === "goal";
  if (isEnd()) {
    // Until it has ends the file may have no cells to click, so it is lent some.
    const lend = () => replayOf({ ...state, settings: including(given) }, 0).catch(() => undefined);
    const read = (given.every(isEnd) && shown?.read) || (await lend());
    if (choice !== given) return;
    cellPlacement = read?.[1].placement;
    find("#sight", HTMLSelectElement).value = "over";
    present(
      read
        ? [
            { ...read[0], start: clicked, goals: [], lanes: [notRun("The maze as it was read")] },
            read[1],
          ]
        : null,
    );
  } else if (blank.name === "crop") present(null);
  if (PROMPTS[blank.name]) picker.begin = isEnd() ? pickEnd : pickCrop;
  ask();
}

/** @param {string} value */
function fill(value, clicked = -1) {
  const blank = choice?.findIndex((setting) => setting.value === undefined);
  if (choice && blank !== undefined)
    choose(choice.with(blank, { ...choice[blank], value }), clicked);
}

/**
 * @param {import("./editor.js").Point} at
 * @param {number} grip
 */
function pickEnd(at, grip) {
  return {
    move: (/** @type {import("./editor.js").Point} */ to) => void (at = to),
    end() {
      const cell = isSheet ? cellAt(at) : openNear(at, grip);
      if (cell >= 0) fill(spelt(cell, isSheet ? null : cellPlacement), isSheet ? -1 : cell);
    },
  };
}

/** @param {import("./editor.js").Point} from */
function pickCrop(from) {
  /** @type {(along: number, cells: number) => number} */
  const within = (along, cells) => Math.min(Math.max(0, Math.floor(along)), cells - 1);
  return {
    move(/** @type {import("./editor.js").Point} */ to) {
      const [ys, xs] = [
        [from.y, to.y].map((y) => within(y, maze.rows)),
        [from.x, to.x].map((x) => within(x, maze.cols)),
      ];
      box = [Math.min(...ys), Math.min(...xs), Math.max(...ys), Math.max(...xs)];
      redraw();
    },
    end: () => box && (box[0] < box[2] || box[1] < box[3]) && fill(box.join()),
  };
}

decorations.push(({ board: { pen } }, { pitch, left, top, width, height }, colours) => {
  const [first, before, last, after] =
    box ?? state.settings.crop?.[0]?.split(",").map(Number) ?? [];
  if (!isSheet || after === undefined) return;
  const kept = new Path2D();
  kept.rect(
    left + before * pitch,
    top + first * pitch,
    (after - before + 1) * pitch,
    (last - first + 1) * pitch,
  );
  [pen.strokeStyle, pen.lineWidth, pen.fillStyle] = [colours.css("accent"), 2, "#8884"];
  pen.stroke(kept);
  kept.rect(0, 0, width, height);
  pen.fill(kept, "evenodd");
});

/** @param {Given[number]} setting */
function meaning({ name, value }) {
  const role = { open: "open", wall: "a wall", start: "the start", goal: "the goal" }[name];
  return role && value && value !== "centre" ? `if ${value} is ${role}` : "";
}

/** @param {import("../js/engine.js").Choice} offer */
function choiceButton({ settings, when = "" }) {
  const isPicked = (/** @type {Given[number]} */ { name, value }) =>
    value === undefined && PROMPTS[name];
  const picks = settings
    .filter(isPicked)
    .map(({ name }) => PROMPTS[name])
    .join(", ")
    .replace("start, Click", "start and");
  const rest = settings
    .filter((setting) => !isPicked(setting))
    .map(flagOf)
    .join(" ");
  const button = make(
    "button",
    "",
    picks,
    rest && make("code", "", rest),
    make("span", "", when || meaning(settings[0])),
  );
  const isBegun =
    settings.length === choice?.length &&
    settings.every(
      ({ name, value }, i) =>
        name === choice?.[i].name && (value === undefined || value === choice[i].value),
    );
  button.ariaPressed = String(isBegun);
  button.addEventListener("click", () => choose(settings));
  return button;
}

function ask() {
  const { question } = shown ?? {};
  const blank = choice?.find(({ value }) => value === undefined)?.name;
  find("#question", HTMLElement).hidden = !question && !blank;
  find("#question > p", HTMLElement).textContent = question
    ? `${capitalised(question.reason)}.`
    : "";
  find("#choices", HTMLElement).replaceChildren(...(question?.choices ?? []).map(choiceButton));
  find("#blank", HTMLElement).hidden = !blank;
  if (!blank) return;
  find("#blank label b", HTMLElement).textContent = PROMPTS[blank]
    ? `${PROMPTS[blank]}, or type it`
    : `Type the value of --${blank}`;
  Object.assign(blankField, {
    value: blank === "index" ? "0" : "",
    placeholder: HINTS[blank] ?? "",
  });
}

function dropChoice() {
  [choice, picker.begin, box] = [undefined, null, undefined];
  ask();
}

listeners.push(() => {
  dropChoice();
  // Where the likeliest answer is a click or a drag, the board is ready for it.
  const likeliest = shown?.question?.choices[0]?.settings;
  if (likeliest?.some(({ value }) => value === undefined)) choose(likeliest);
});

find("#blank", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  fill(blankField.value);
});
find("#blank", HTMLFormElement).addEventListener("reset", () => {
  dropChoice();
  present();
});
