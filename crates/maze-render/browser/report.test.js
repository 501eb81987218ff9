import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, open, overflows, shown, write } from "./suite.js";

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

test("it fits a phone in the dark, as a table and as a gallery", async () => {
  const page = await open(REPORT, { ...PHONE, colorScheme: "dark" });
  assert.equal(
    await page.$eval("body", (it) => getComputedStyle(it).backgroundColor),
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
  await page.fill("#search", "#9999");
  assert.deepEqual(await shown(page, NAMES), ["b.txt #9999"]);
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
