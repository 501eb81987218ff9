import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, maze, open, overflows, records, shown, write } from "./suite.js";

/** @param {string} corridor */
const walled = (corridor) => {
  const wall = "#".repeat(corridor.length + 2);
  return `${wall}\n#${corridor}#\n${wall}\n`;
};

write("set/a2.txt", walled("S........E"));
write("set/a10.txt", walled("S.E"));
write("set/b.txt", walled("S..........E"));
write("set/shut.txt", walled("S#E"));
write("set/twice.txt", walled("S.S.E"));

const REPORT = ["solve", "set", "--report"];
const NAMES = "tbody .file b";

test("failures come first with their messages, under the totals", async () => {
  const page = await open(REPORT);
  assert.deepEqual(await shown(page, "#statuses button"), [
    "3Solved",
    "1Unreachable",
    "1Error",
    "0Skipped",
  ]);
  assert.deepEqual(await shown(page, "#spread"), ["2 to 11 steps, median 9"]);
  assert.deepEqual(await shown(page, NAMES), [
    "twice.txt",
    "shut.txt",
    "a10.txt",
    "a2.txt",
    "b.txt",
  ]);
  const [error, unreachable] = await shown(page, ".message");
  assert.match(error, /two starts/);
  assert.equal(unreachable, "there is no route from 1,1 to 1,3");
  assert.equal(await page.locator("tbody svg image").count(), 5);
});

test("a heading sorts either way, with blanks last", async () => {
  const page = await open(REPORT);
  const heading = (/** @type {string} */ name) => page.locator("th").getByRole("button", { name });
  await heading("Steps").click();
  assert.deepEqual(await shown(page, "td.steps"), ["2", "9", "11", "", ""]);
  await heading("Steps").click();
  assert.deepEqual(await shown(page, "td.steps"), ["11", "9", "2", "", ""]);
  await heading("File").click();
  assert.deepEqual((await shown(page, NAMES)).slice(0, 3), ["a2.txt", "a10.txt", "b.txt"]);
});

test("words, outcomes and bars filter together", async () => {
  const page = await open(REPORT);
  await page.fill("#search", "TWO starts");
  assert.deepEqual(await shown(page, NAMES), ["twice.txt"]);
  await page.click("#statuses .solved");
  assert.deepEqual(await shown(page, "#count"), ["0 of 5 results"]);
  await page.click("#clear");
  await page.getByRole("button", { name: "9 steps: 1 route" }).click();
  assert.deepEqual(await shown(page, NAMES), ["a2.txt"]);

  await page.click(NAMES);
  assert.deepEqual((await shown(page, "dialog dd")).slice(0, 2), ["from 1,1 to 1,10", "9"]);
});

test("rows say what was assumed, and the filter finds that or a pasted path", async () => {
  write("mixed/said.txt", walled("S.E"));
  write("mixed/two words.txt", "#.###\n#...#\n###.#\n");
  const page = await open(["solve", "mixed", "--report"]);
  const [assumed, ...others] = await shown(page, ".assumed");
  assert.deepEqual(others, []);
  for (const typed of [
    assumed.slice("Assumed: ".length, 30),
    "./mixed/two words.txt",
    '"C:\\work\\mixed\\two words.txt"',
  ]) {
    await page.fill("#search", typed);
    assert.deepEqual(await shown(page, NAMES), ["two words.txt"], typed);
  }
  await page.click("#clear");
  await page.getByRole("button", { name: "1 with assumptions" }).click();
  assert.deepEqual(await shown(page, NAMES), ["two words.txt"]);
});

test("the dialog steps through the rows that are shown", async () => {
  const page = await open(REPORT);
  await page.click("#statuses .solved");
  await page.click(NAMES);
  await page.click("#next");
  assert.deepEqual(await shown(page, "#name, #place"), ["a2.txt", "2 of 3"]);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft", "ArrowRight"])
    await page.keyboard.press(key);
  assert.deepEqual(await shown(page, "#name, #place"), ["b.txt", "3 of 3"]);
  await page.keyboard.press("Escape");
  assert.deepEqual(await shown(page, "tbody :focus"), ["b.txt"]);
});

test("lengths that come in fours fill bars evenly", async () => {
  write("long.txt", walled(`S${".".repeat(130)}E`));
  write("fours.txt", Array.from({ length: 640 }, (_, i) => `1,1 1,${1 + (i % 32) * 4}\n`).join(""));
  const page = await open(["solve", "long.txt", "--queries", "fours.txt", "--report"]);
  assert.deepEqual(await shown(page, "#plot i"), Array(32).fill("20"));
});

test("a long route and every goal are drawn exactly, and a large maze zooms", async () => {
  maze(["generate", "--size", "300", "--seed", "1", "-o", "large.txt"]);
  const goals = Array.from({ length: 20 }, (_, i) => ["--goal", `599,${599 - 2 * i}`]).flat();
  const path = /** @type {number[][]} */ (records(["solve", "large.txt", ...goals])[0].path);
  const page = await open(["solve", "large.txt", ...goals, "--report"]);
  await page.click(NAMES);
  const line = (await page.getAttribute("#picture .route", "d")) ?? "";
  const cells = [path[0]];
  for (const [, axis, length] of line.matchAll(/([hv])(-?\d+)/g)) {
    const [down, across] = axis === "v" ? [Math.sign(+length), 0] : [0, Math.sign(+length)];
    for (let i = Math.abs(+length); i > 0; i--) {
      const [row, col] = cells[cells.length - 1];
      cells.push([row + down, col + across]);
    }
  }
  assert(line.startsWith("M1 1") && path.length > 5000);
  assert.deepEqual(cells, path);
  assert.equal((await page.getAttribute("#picture .goals", "d"))?.match(/M/g)?.length, 20);
  await page.click("#picture");
  assert(((await page.locator("#picture svg").boundingBox())?.width ?? 0) > 601 * 6);
});

test("a maze too large to keep is marked as an outline, with the way to draw it", async () => {
  maze(["generate", "--size", "520", "--seed", "1", "-o", "vast.txt"]);
  const page = await open(["solve", "vast.txt", "--report"]);
  await page.click(NAMES);
  assert.deepEqual(await shown(page, "figcaption"), ["Outline", "Outline"]);
  assert.deepEqual(await shown(page, "#facts code"), ["maze render vast.txt -o route.png"]);
});

test("it fits a phone in the dark, as a table and as a gallery", async () => {
  const page = await open(REPORT, { ...PHONE, colorScheme: "dark" });
  assert.equal(
    await page.$eval("body", (body) => getComputedStyle(body).backgroundColor),
    "rgb(10, 13, 19)",
  );
  assert.equal(await overflows(page), false);
  await page.tap("#gallery");
  assert.equal((await shown(page, ".gallery tbody tr")).length, 5);
  assert.equal(await overflows(page), false);
});

test("10,000 results make rows only as they are scrolled to", async () => {
  const queries = Array.from({ length: 10_000 }, (_, i) => `1,1 1,${1 + (i % 12)}\n`);
  write("queries.txt", queries.join(""));
  const page = await open(["solve", "set/b.txt", "--queries", "queries.txt", "--report"]);
  assert.deepEqual(await shown(page, "#count"), ["10,000 results"]);
  assert.equal(await page.locator("tbody tr").count(), 50);
  await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  await page.getByText("b.txt #99", { exact: true }).waitFor();
  await page.locator("th").getByRole("button", { name: "Steps" }).click();
  const first = await page.locator("tbody tr").first().boundingBox();
  assert(first && first.y > 0, "sorting shows the top of the list");
  await page.fill("#search", "#9999");
  assert.deepEqual(await shown(page, NAMES), ["b.txt #9999"]);
  assert.deepEqual(await shown(page, "#more"), []);
});

test("names and messages stay text", async () => {
  const name = "odd/<img src=x onerror=alert(1)></script><!--.txt";
  write(name, walled("S.E"));
  write("odd/plain.txt", walled("S.E"));
  const page = await open(["solve", "odd", "--start", "</script><b>", "--report"]);
  assert.equal((await shown(page, "tbody .file button"))[0], name.slice("odd/".length));
  assert.match((await shown(page, ".message"))[0], /<\/script><b>/);
  assert.equal(await page.locator("img").count(), 0);
});
