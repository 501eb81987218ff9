import { find } from "../../maze-render/web/dom.js";
import { focusBoard } from "./editor.js";
import { Helper } from "./helper.js";
import { fromLink } from "./link.js";
import { openFiles, setUpPanels } from "./panels.js";
import { complain, remember, restore, say, show, shown, state, steps, travel } from "./session.js";

/** @typedef {import("../js/engine.js").Facts} Facts */

/** @type {(selector: string) => HTMLElement} */
const part = (selector) => find(selector, HTMLElement);

async function followLink() {
  const linked = await fromLink(location.hash.slice(1)).catch(() => undefined);
  say(linked ? "" : "This link is damaged or cut short, so its maze cannot be shown");
  if (linked && shown) steps.past.push(state);
  await (linked ? restore(linked) : show(state, 0));
}

/** @param {KeyboardEvent} event */
function shortcut(event) {
  if (event.target instanceof Element && event.target.matches(".field")) return;
  const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  const tool = document.querySelectorAll("[data-field=tool]")[Number(key) - 1];
  if (isCommand && (key === "z" || key === "y"))
    travel(key === "y" || event.shiftKey ? "future" : "past");
  else if (!isCommand && key === "e") focusBoard();
  else if (!isCommand && tool instanceof HTMLElement) tool.click();
  else return;
  event.preventDefault();
}

function listenToPage() {
  addEventListener("keydown", shortcut);
  addEventListener("hashchange", () => location.hash && followLink());
  addEventListener("dragover", (event) => event.preventDefault());
  const take = (/** @type {DataTransfer | null} */ data) => {
    const text = data?.getData("text/plain");
    openFiles(data?.files.length ? [...data.files] : text ? [new File([text], "pasted.txt")] : []);
  };
  addEventListener("drop", (event) => (event.preventDefault(), take(event.dataTransfer)));
  addEventListener("paste", (event) => {
    if (event.target instanceof HTMLInputElement && event.target.matches(".field")) return;
    event.preventDefault();
    take(event.clipboardData);
  });
  // A click leaves the focus on no control, so that Space still plays and the arrows still step.
  addEventListener("mousedown", (event) => {
    if (!(event.target instanceof Element && event.target.closest("button, canvas"))) return;
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  part("#recipe").addEventListener("submit", (event) => event.preventDefault());
  part("#busy button").addEventListener("click", () =>
    Helper.all.forEach((helper) => helper.isLate && helper.stop()),
  );
  part("#message button").addEventListener("click", () => say());
  addEventListener("beforeunload", remember);
  document.addEventListener("visibilitychange", remember);
}

// The order of the page is the order of the Tab key.
part("main").before(part("#toolbar"), part("#question"));
part("dialog dl").append(find("#more-keys", HTMLTemplateElement).content);
try {
  await setUpPanels();
  const kept = history.state;
  listenToPage();
  if (kept) Object.assign(steps, { past: kept.past, future: kept.future });
  if (location.hash) await followLink();
  else await (kept ? restore(kept) : show(state, 0));
} catch (facts) {
  complain(/** @type {Facts} */ (facts));
}
