// What the tests share: a scratch directory, the `maze` command, and one browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROMIUM ?? onPath.find((path) => existsSync(path));
assert(executablePath, "put chromium on PATH, or its path in CHROMIUM");
const command = process.env.MAZE ?? "maze";

const scratch = mkdtempSync(join(tmpdir(), "maze-browser-"));
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
/** Console messages, exceptions, dialogs and requests, of which no page may have any. @type {string[]} */
const complaints = [];

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(complaints.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/**
 * @param {string} name
 * @param {string | Buffer} content
 */
export function write(name, content) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), content);
}

/** @param {string[]} args */
export function maze(args) {
  return spawnSync(command, args, { cwd: scratch, maxBuffer: Infinity });
}

/**
 * What `maze` prints with `--json`.
 * @param {string[]} args
 * @returns {Record<string, unknown>[]}
 */
export function records(args) {
  const lines = maze([...args, "--json"])
    .stdout.toString()
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

/**
 * Runs `maze`, and opens the page that it writes, whose name is added to `args`.
 * @param {string[]} args
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(args, options = {}) {
  const path = join(scratch, "page.html");
  rmSync(path, { force: true });
  const run = maze([...args, path]);
  assert(existsSync(path), `${run.error ?? run.stderr}`);

  return visit(pathToFileURL(path).href, options);
}

/**
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(url, options = {}) {
  const page = await browser.newPage(options);
  const isOwn = (/** @type {string} */ asked) =>
    asked.startsWith(url.split("#")[0]) || asked.startsWith("blob:");
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("dialog", (dialog) => complaints.push(dialog.message()));
  page.on("request", (request) => isOwn(request.url()) || complaints.push(request.url()));
  await page.goto(url);
  return page;
}

/**
 * Waits until what was asked for has been drawn.
 * @param {Page} page
 */
export function drawn(page) {
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/**
 * The text of each visible match of `selector`.
 * @param {Page} page
 * @param {string} selector
 */
export async function shown(page, selector) {
  await drawn(page);
  return page.locator(selector).filter({ visible: true }).allTextContents();
}

/** @param {Page} page */
export function overflows(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/**
 * How many pixels of the first board have the palette's colour `name`.
 * @param {Page} page
 * @param {string} name
 */
export async function pixels(page, name) {
  await drawn(page);
  return page.$eval(
    "canvas",
    (canvas, variable) => {
      const code = parseInt(getComputedStyle(canvas).getPropertyValue(variable).slice(1), 16);
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy?.drawImage(canvas, 0, 0);
      const data = copy?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
      let count = 0;
      for (let i = 0; i < data.length; i += 4) {
        count += Number((data[i] << 16) + (data[i + 1] << 8) + data[i + 2] === code);
      }
      return count;
    },
    `--${name}`,
  );
}
