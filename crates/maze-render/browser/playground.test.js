import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { deflateSync } from "node:zlib";
import { PHONE, drawn, maze, overflows, pixels, records, shown, visit, write } from "./suite.js";

/** @typedef {import("./suite.js").Page} Page */

const PLAYGROUND = pathToFileURL("target/playground/index.html").href;
const FIELD = "S.....\n......\n.....E\n";

/** @param {Parameters<typeof visit>[1]} [options] */
async function playground(options, url = PLAYGROUND) {
  const page = await visit(url, options);
  page.setDefaultTimeout(30_000);
  await page.waitForSelector("canvas");
  return page;
}

/** @type {(page: Page, selector: string, words: string | RegExp) => Promise<void>} */
const says = (page, selector, words) =>
  page.locator(selector).filter({ hasText: words, visible: true }).first().waitFor();

/** @type {(page: Page, name: string, content: string | Buffer) => Promise<void>} */
async function give(page, name, content) {
  write(name, content);
  await page.setInputFiles("#files", { name, mimeType: "", buffer: Buffer.from(content) });
  await page.locator("h1, #message").filter({ hasText: name, visible: true }).waitFor();
}

/**
 * Where a place of the maze is on the screen, by the rule of `View.frame`.
 * @type {(page: Page, place: number[]) => Promise<[number, number]>}
 */
async function spot(page, [row, col]) {
  await drawn(page);
  const [rows, cols] = (await page.innerText("#size")).split(/\D+/).map(Number);
  const box = await page.locator("canvas").first().boundingBox();
  assert(box);
  const fitted = Math.min((box.width - 56) / cols, (box.height - 39.2) / rows, 110);
  const pitch = fitted >= 6 ? Math.floor(fitted) : fitted;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2 + 5.6];
  return [x + (col + 0.5 - cols / 2) * pitch, y + (row + 0.5 - rows / 2) * pitch];
}

/** @type {(page: Page, from: number[], to?: number[], isHeld?: boolean) => Promise<void>} */
async function drag(page, from, to = from, isHeld = false) {
  const [first, last] = [await spot(page, from), await spot(page, to)];
  await page.mouse.move(...first);
  await page.mouse.down();
  await page.mouse.move(...last, { steps: 3 });
  if (!isHeld) await page.mouse.up();
}

/** @type {(page: Page, button: string) => Promise<Buffer>} */
async function saved(page, button) {
  await page.click("button[value=save]");
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await download.path());
}

test("it opens ready to play, and another priority takes another detour", async () => {
  const page = await playground();
  await says(page, ".sentence", "Ready at 1,1");
  await page.fill("#scrub", "14");
  await says(page, ".sentence", "Nothing is left to try from 9,1: pops it and backs up to 9,2");
  await page.keyboard.press("End");
  await says(page, ".verdict", "48 steps, 24 extra");
  await page.click("#order [value=right]");
  await says(page, ".verdict", /^(?!48)/);
  write("saved.json", await saved(page, "#save-maze"));
  const [{ steps }] = records(["solve", "saved.json", "-a", "dfs", "--order", "RULD"]);
  await says(page, ".verdict", `${steps} steps`);

  await page.click("button[value=search]");
  await page.click("#race");
  await says(page, ".lane:nth-child(2)", "24 steps, shortest");
});

test("the route follows walls, costs and ends as they are dragged, and undo takes each back", async () => {
  const page = await playground();
  await page.click("button[value=astar]");
  await give(page, "field.txt", FIELD);
  await page.click("button[value=wall]");
  await drag(page, [0, 2], [2, 2], true);
  await says(page, ".verdict", "No route");
  await page.mouse.up();
  await says(page, "h1", "edited");
  await drag(page, [1, 2]);
  await says(page, ".verdict", "7 steps");
  await page.click("button[value=cost]");
  await drag(page, [1, 2]);
  await says(page, ".verdict", "Cost 11");
  await drag(page, [2, 5], [0, 1]);
  await says(page, "#size", "from 0,0 to 0,1");
  for (const words of ["Cost 11", "7 steps", "No route", "7 steps"]) {
    await page.keyboard.press("Control+z");
    await says(page, ".verdict", words);
  }
  await page.keyboard.press("Control+y");
  await says(page, ".verdict", "No route");
});

test("the keyboard draws thin walls and carries an end", async () => {
  const page = await playground();
  await give(page, "thin.txt", "+--+--+--+\n|S       |\n+  +  +  +\n|      E |\n+--+--+--+\n");
  const press = async (/** @type {string} */ keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("1 e ArrowRight Shift+ArrowDown Shift+ArrowDown");
  await says(page, ".verdict", "No route");
  await press("ArrowRight ArrowRight ArrowRight");
  await page.keyboard.down("Shift");
  await press("ArrowLeft ArrowLeft ArrowLeft ArrowLeft");
  await page.keyboard.up("Shift");
  await says(page, "#size", "from 0,0 to 1,0");
});

test("a finger draws on a phone in the dark, where everything fits", async () => {
  const page = await playground({ ...PHONE, colorScheme: "dark" });
  await page.touchscreen.tap(...(await spot(page, [1, 2])));
  await says(page, ".verdict", "No route");
  assert((await pixels(page, "wall")) > 1000);
  for (const tab of ["search", "new", "file", "save"]) {
    await page.tap(`button[value=${tab}]`);
    assert(!(await overflows(page)) && (await page.isVisible(`#${tab}-panel`)));
  }
});

test("a seed gives the command's maze in any shape, whose ends can be moved", async () => {
  const page = await playground();
  for (const [shape, flags] of [
    ["thin", "12x16 --thin"],
    ["hex", "12x16 --shape hex"],
    ["polar", "12 --shape polar"],
  ]) {
    const before = await page.innerText("#size");
    await page.click("button[value=new]");
    await page.selectOption("#shape", shape);
    await page.locator("#size").filter({ hasNotText: before }).waitFor();
    const made = maze(`generate --seed 1 --braid 0.2 --format json --size ${flags}`.split(" "));
    assert.equal(String(await saved(page, "#save-maze")), String(made.stdout));
  }
  await page.click("button[value=goal]");
  const box = await page.locator("canvas").boundingBox();
  await page.click("canvas", {
    position: { x: Number(box?.width) / 2 + 3, y: Number(box?.height) * 0.3 },
  });
  await says(page, "#size", /to [4-6],0$/);
  assert.equal(String((await saved(page, "#save-picture")).subarray(1, 4)), "PNG");
});

/**
 * Checks that the command line and the maze.toml on show both give the route on show.
 * @type {(page: Page, name: string) => Promise<void>}
 */
async function agreesWithCommand(page, name) {
  await page.waitForSelector("#question", { state: "hidden" });
  const [[{ steps }], toml] = [
    records((await page.innerText("#command")).split(" ").slice(1).concat("-a", "dfs")),
    await page.innerText("#toml"),
  ];
  await says(page, ".verdict", new RegExp(`^${steps} step`));
  write("maze.toml", toml);
  assert.equal(records(["solve", name, "-a", "dfs"])[0].steps, steps);
  write("maze.toml", "");
}

test("a question is settled by a button, a click or a drag", async () => {
  const page = await playground();
  await give(
    page,
    "short.txt",
    readFileSync("fixtures/broken/text-cut-short.txt", "utf8").replace(
      "#.#.#\n#...\n",
      "#.#E#\n#...\n",
    ),
  );
  await page.getByRole("button", { name: "--crop 0,0,4,8" }).click();
  await says(page, "#command", "--crop 0,0,4,8");

  await give(page, "bare.csv", "x,x,x,x,x\nx,.,.,.,x\nx,.,x,.,x\nx,x,x,x,x\n");
  await page.click("#ends");
  await says(page, "#blank", "Click the start");
  await drag(page, [2, 1]);
  await says(page, "#blank", "Click the goal");
  await drag(page, [2, 3]);
  await says(page, "#command", "maze solve bare.csv --start 2,1 --goal 2,3");
  await agreesWithCommand(page, "bare.csv");

  await give(page, "two.txt", "#####  #######\n#S.E#  #S...E#\n#####  #######\n");
  await page.click("#crop");
  await drag(page, [0, 7], [2, 13]);
  await says(page, "#command", "--crop 0,7,2,13");
  await agreesWithCommand(page, "two.txt");

  await give(page, "tiles.jpg", readFileSync("fixtures/mazes/picture-marked-tiles.jpg"));
  await drag(page, [7, 3], [3, 3]);
  await says(page, "#command", /--goal 3\d,3\d/);
  await agreesWithCommand(page, "tiles.jpg");
});

test("text is pasted or dropped, and lies under its reading", async () => {
  const page = await playground();
  for (const [name, file] of [
    ["paste", "lines-plus.txt"],
    ["drop", "array-c.txt"],
  ]) {
    await page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === "paste") data.setData("text/plain", text);
        else data.items.add(new File([text], "dropped"));
        dispatchEvent(
          type === "paste"
            ? new ClipboardEvent(type, { clipboardData: data })
            : new DragEvent(type, { dataTransfer: data }),
        );
      },
      [name, readFileSync(`fixtures/mazes/${file}`, "utf8")],
    );
    await says(page, "h1", name);
    await says(page, ".legend", "Read as wall");
    assert((await pixels(page, "ink")) > 100, "its letters show");
  }
  await page.setInputFiles(
    "#files",
    ["pgm", "yaml"].map((kind) => `fixtures/mazes/ros-office.${kind}`),
  );
  await says(page, "#assumed", "Read as ros");
});

test("a reload and a link keep everything, and a file's name stays text", async () => {
  const page = await playground({ permissions: ["clipboard-read", "clipboard-write"] });
  await give(page, "<img src=x onerror=alert(1)>.txt", FIELD);
  await page.click("button[value=search]");
  await page.click("#race");
  await page.click("#order [value=down]");
  await says(page, "#order :first-child", "down");
  await page.fill("#scrub", "4");
  await page.selectOption("#speed", "2");
  await page.click("#zoom-in");
  await page.click("button[value=save]");
  await page.click("#copy-link");
  await says(page, "#message", "The link is copied");
  const look = async (/** @type {Page} */ own) => [
    await shown(own, "h1, .lane, #clock"),
    await own.inputValue("#speed"),
    await own.$eval("canvas", (canvas) => canvas.toDataURL()),
  ];
  const [before, link] = [
    await look(page),
    await page.evaluate(() => navigator.clipboard.readText()),
  ];
  assert.deepEqual(await look(await playground({}, link)), before);
  await page.reload();
  await page.waitForSelector("canvas");
  assert.deepEqual(await look(page), before);
  await page.click("#undo");
  await page.locator("#order :first-child", { hasText: "up" }).waitFor({ state: "attached" });

  const packed = (/** @type {string} */ text) =>
    `${PLAYGROUND}#${deflateSync(text).toString("base64url")}`;
  for (const damaged of [
    link.slice(0, -9),
    `${PLAYGROUND}#%`,
    packed('{"version":1}\n'),
    packed(" ".repeat(2e7)),
  ]) {
    const other = await playground({}, damaged);
    await says(other, "#message", "This link is damaged");
    await says(other, "h1", "Textbook maze");
  }
});

test("a vast or useless file gets a message, and long work can be stopped", async () => {
  const page = await playground();
  await give(page, "vast.txt", Buffer.alloc(16e6, "#"));
  await says(page, "#message", "up to 15 MB");
  await give(page, "wide.txt", `S${".".repeat(5000)}E\n${".".repeat(5002)}\n`);
  await says(page, "#message", "4096 cells a side");
  await give(page, "junk.bin", Buffer.from([0, 1, 2, 3, 0]));
  await says(page, "#message", "no known maze format");

  await page.click("button[value=new]");
  // The worker never hears of the next request, which therefore takes for ever.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
  await page.click("#generate");
  await page.getByRole("button", { name: "Stop" }).click();
  await says(page, "#message", "stopped");
  await page.click("#generate");
  await says(page, "#size", "25 × 33");
});

test("a static host serves both the playground and the package", async (context) => {
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("content-type", url.endsWith(".js") ? "text/javascript" : "text/html");
    response.end(url === "/" ? '<link rel="icon" href="data:,">' : readFileSync(`target${url}`));
  });
  context.after(() => server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = `http://127.0.0.1:${Object(server.address()).port}/`;
  await says(await playground({}, `${host}playground/index.html`), ".sentence", "Ready");
  const solving = `import("/npm/package/web.js").then((kit) => kit.solve("S.#\\n#.E").steps)`;
  assert.equal(await (await visit(host)).evaluate(solving), 3);
});
