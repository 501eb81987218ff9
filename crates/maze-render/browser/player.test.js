import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, drawn, maze, open, overflows, pixels, records, shown, write } from "./suite.js";

/** @typedef {import("./suite.js").Page} Page */

write("room.txt", "#######\n#S....#\n#.#.#.#\n#.#..E#\n#######\n");

/** @type {(flags?: string, options?: Parameters<typeof open>[1]) => Promise<Page>} */
const room = (flags = "-a dfs", options = {}) =>
  open(["render", "room.txt", ...flags.split(" "), "-o"], options);

/** @type {(page: Page, tick: number) => Promise<void>} */
const scrub = (page, tick) => page.fill("#scrub", String(tick));

/** @param {Page} page */
async function picture(page) {
  await drawn(page);
  return page.$eval("canvas", (canvas) => canvas.toDataURL());
}

test("each event is told in a sentence, with the stack as it then is", async () => {
  const page = await room();
  assert.deepEqual(await shown(page, ".legend li"), [
    "Start",
    "Goal",
    "Route",
    "Visited",
    "×Abandoned",
  ]);
  for (let i = 0; i < 3; i++) await page.click("#forward");
  assert.deepEqual(await shown(page, ".sentence"), [
    "Goes down to 3,1 and pushes it on the stack.",
  ]);
  assert.deepEqual(await shown(page, ".store li"), ["3,1", "2,1", "1,1"]);
  assert.equal(await pixels(page, "abandoned"), 0);
  const before = await picture(page);

  await page.keyboard.press("ArrowRight");
  assert.match((await shown(page, ".sentence"))[0], /from 3,1: pops it and backs up to 2,1\.$/);
  assert.deepEqual(await shown(page, ".store li"), ["2,1", "1,1"]);
  assert.deepEqual(await shown(page, ".counts dd"), ["3", "2", "1"]);
  assert((await pixels(page, "abandoned")) > 0);

  await page.click("#back");
  assert.deepEqual(await shown(page, "#clock"), ["Event 3 of 11"]);
  assert((await picture(page)) === before, "going back restores the picture");
});

test("the queue is listed in the order in which it leaves", async () => {
  for (const algorithm of ["bfs", "astar"]) {
    const page = await room(`-a ${algorithm}`);
    await scrub(page, 4);
    const queue = algorithm === "bfs" ? ["2,1", "1,2"] : ["6", "6"];
    assert.deepEqual(await shown(page, algorithm === "bfs" ? ".store li" : ".store small"), queue);
    let taken = 0;
    for (let event = 1; event < 13; event++) {
      await scrub(page, event);
      const next = (await shown(page, ".next"))[0];
      await page.keyboard.press("ArrowRight");
      const cell = (await shown(page, ".sentence"))[0].match(/^Takes (\d,\d)/)?.[1];
      if (cell) assert(next.startsWith(cell), `${cell} left before ${next}`);
      if (cell) taken++;
    }
    assert(taken >= 5);
  }
});

test("scrubbing to an event gives the same page from either side", async () => {
  const page = await room("--race dijkstra,dfs,bidirectional,tremaux");
  const state = async () => [await shown(page, ".lane"), await picture(page)];
  await scrub(page, 7);
  const forward = await state();
  await page.keyboard.press("End");
  assert.notDeepEqual(await state(), forward);
  await scrub(page, 7);
  assert.deepEqual(await state(), forward);
});

test("a race plays to the end, and says who found the shortest route", async () => {
  write("field.txt", "#####\n#S.E#\n#...#\n#####\n");
  const page = await open(["render", "field.txt", "--race", "dfs,bfs", "-o"]);
  await page.keyboard.press("[");
  assert.equal(await page.inputValue("#speed"), "2");
  await page.keyboard.press(" ");
  await page.getByRole("button", { name: "Pause" }).click();
  const paused = await shown(page, "#clock");
  await page.waitForTimeout(700);
  assert.deepEqual(await shown(page, "#clock"), paused);

  await page.selectOption("#speed", "50");
  await page.click("#play");
  await page.getByText("2 steps, shortest").waitFor();
  assert.deepEqual(await shown(page, ".verdict"), ["4 steps, 2 extra", "2 steps, shortest"]);
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
});

test("a race goes by cells visited, and ends with the figures of `compare`", async () => {
  for (const recipe of ["--seed 4", "--seed 5 --thin --braid"]) {
    const file = `${recipe.length}.txt`;
    maze(["generate", "--size", "12x20", ...recipe.split(" "), "-o", file]);
    const trials = records(["compare", file]).filter(
      (trial) => trial.type === "trial" && trial.visited !== undefined,
    );
    assert(trials.length > 10);
    const page = await open([
      "render",
      file,
      "--race",
      trials.map((trial) => trial.algorithm).join(),
      "-o",
    ]);
    const visited = () => shown(page, ".counts div:first-child dd");
    await scrub(page, 9);
    assert.deepEqual(new Set(await visited()), new Set(["9"]));
    assert.deepEqual(await shown(page, ".winner"), []);

    await page.keyboard.press("End");
    assert.deepEqual(
      await visited(),
      trials.map((trial) => String(trial.visited)),
    );
    assert.deepEqual(
      await shown(page, ".verdict"),
      trials.map(({ steps, excess }) =>
        steps === undefined
          ? "Gave up"
          : `${steps} steps, ${excess ? `${excess} extra` : "shortest"}`,
      ),
    );
    const solved = trials.filter((trial) => trial.steps !== undefined);
    const least = Math.min(...solved.map((trial) => Number(trial.visited)));
    assert.deepEqual(
      await shown(page, ".lane:has(.winner:not([hidden])) h2"),
      solved.filter((trial) => trial.visited === least).map((trial) => trial.algorithm),
    );
  }
});

test("a mouse shows its heading, its trail, and only the walls that it has seen", async () => {
  maze(["generate", "--size", "6", "--thin", "--seed", "1", "-o", "thin.txt"]);
  for (const file of ["room.txt", "thin.txt"]) {
    const page = await open(["render", file, "-a", "flood-fill", "--facing", "up", "-o"]);
    await scrub(page, 1);
    const [facingUp, walls, mouse] = [
      await picture(page),
      await pixels(page, "wall"),
      await pixels(page, "route"),
    ];
    await scrub(page, 4);
    const [seen, trailed] = [await pixels(page, "wall"), await pixels(page, "route")];
    assert(seen > walls, `${file}: ${seen} pixels of wall, after ${walls}`);
    assert(trailed > 1.1 * mouse, `${file}: ${trailed} pixels of trail, after ${mouse}`);

    const turned = await open(["render", file, "-a", "flood-fill", "--facing", "left", "-o"]);
    await scrub(turned, 1);
    assert((await picture(turned)) !== facingUp);
  }
});

test("the whole maze is in view on a phone held either way, and in a low window", async () => {
  for (const flags of ["-a bfs", "--race dfs,bfs"]) {
    const page = await room(flags);
    await page.keyboard.press("End");
    for (const [width, height] of [
      [844, 390],
      [667, 375],
      [568, 320],
      [390, 844],
      [1280, 600],
    ]) {
      await page.setViewportSize({ width, height });
      const [lanes, board] = await Promise.all(
        ["main", "canvas >> nth=-1"].map((part) => page.locator(part).boundingBox()),
      );
      assert(lanes && board && !(await overflows(page)), `${flags} at ${width} x ${height}`);
      const fits = board.y + board.height <= lanes.y + lanes.height && board.height > 100;
      assert(fits, `${flags} at ${width} x ${height}: ${JSON.stringify(board)}`);
    }
  }
});

test("the wheel, a drag and the keys zoom and pan", async () => {
  const page = await room("-a dfs", { viewport: { width: 900, height: 500 } });
  const [fitted, start] = [await picture(page), await pixels(page, "start")];
  await page.keyboard.press("+");
  assert((await pixels(page, "start")) > 1.5 * start);
  const zoomed = await picture(page);
  await page.keyboard.press("a");
  assert((await picture(page)) !== zoomed);
  await page.keyboard.press("0");
  assert((await picture(page)) === fitted);

  await page.hover("canvas");
  await page.mouse.wheel(0, -200);
  await page.waitForSelector(".zoomed");
  const wheeled = await picture(page);
  await page.mouse.down();
  await page.mouse.move(350, 250);
  await page.mouse.up();
  assert((await picture(page)) !== wheeled);
  await page.click("#fit");
  assert((await picture(page)) === fitted);
});

test("it fits a phone, and follows dark mode", async () => {
  const page = await room("--race dfs,bfs --show heat", PHONE);
  await page.tap("#last");
  assert.equal(await overflows(page), false);
  const wall = () =>
    page.$eval("body", (body) => getComputedStyle(body).getPropertyValue("--wall"));
  const light = await wall();
  await page.emulateMedia({ colorScheme: "dark" });
  assert.notEqual(await wall(), light);
  assert((await pixels(page, "wall")) > 1000);

  assert.equal(await pixels(page, "visited"), 0);
  await page.tap("#heat");
  assert((await pixels(page, "visited")) > 0);
});

test("a maze of 500 x 500 scrubs, and lists only the front of its queue", async () => {
  const rows = Array.from({ length: 500 }, () => ".".repeat(500));
  write("large.txt", `S${rows.join("\n").slice(1, -1)}E\n`);
  const page = await open(["render", "large.txt", "--wall", "#", "--race", "bfs,dfs", "-o"]);
  await scrub(page, 125_000);
  assert.deepEqual(await shown(page, "#clock"), ["Cells visited: 125,000 of 250,000"]);
  assert.equal((await shown(page, ".lane:first-child .store li")).length, 61);
  await page.keyboard.press("End");
  assert.equal((await shown(page, ".verdict"))[0], "998 steps, shortest");
});

test("a maze with no route says so, over the picture that it came from", async () => {
  write("shut.txt", "#S#\n###\n#E#\n");
  maze(["convert", "shut.txt", "shut.png"]);
  const page = await open(["render", "shut.png", "-o"]);
  await page.keyboard.press("End");
  assert.match((await shown(page, ".sentence"))[0], /there is no route\.$/);
  assert.equal(await pixels(page, "wall"), 0);
});

test("a file's name stays text", async () => {
  const name = "<!--<script><img src=x onerror=alert(1)>&amp;.txt";
  write(name, "S.#\n#.E\n");
  const page = await open(["render", name, "-o"]);
  assert.deepEqual([await page.title(), ...(await shown(page, "h1"))], [name, name]);
});

test("shapes, levels, rules and graphs are drawn and replayed", async () => {
  for (const form of ["--shape hex", "--shape triangle", "--shape polar", "--levels 2"]) {
    maze(`generate --size 5 --seed 1 --force -o form.json ${form}`.split(" "));
    const [{ steps, start, goal }] = records(["solve", "form.json", "-a", "dfs"]);
    const page = await open(["render", "form.json", "-a", "dfs", "-o"]);
    assert((await shown(page, ".sentence"))[0].startsWith(`Ready at ${start}.`));
    assert((await pixels(page, "wall")) > 1000 && (await pixels(page, "visited")) === 0);
    await page.keyboard.press("End");
    assert((await shown(page, ".sentence"))[0].endsWith(`to ${goal} is ${steps} steps long.`));
    assert((await pixels(page, "visited")) > 1000 && (await pixels(page, "route")) > 1000);
  }
  write("gate.txt", "#########\n#S.@#@.E#\n#########\n");
  write("house.dot", 'graph { "<b>hall" [pos="0,0"]; attic [pos="1,1"]; "<b>hall" -- attic }');
  for (const [args, tick, words] of /** @type {const} */ ([
    ["gate.txt --portal @", 4, "Goes over to 1,5"],
    ["house.dot --start <b>hall --goal attic", 1, "Starts at <b>hall"],
  ])) {
    const page = await open(["render", ...args.split(" "), "-a", "dfs", "-o"]);
    await scrub(page, tick);
    assert.deepEqual(await shown(page, ".sentence"), [`${words} and pushes it on the stack.`]);
  }
});
