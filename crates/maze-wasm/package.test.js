// Installs what `cargo xtask npm` packed, away from the checkout, and holds it to the command.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

const project = mkdtempSync(join(tmpdir(), "maze-npm-"));
after(() => rmSync(project, { recursive: true }));
const packed = readdirSync("target/npm").findLast((name) => name.endsWith(".tgz"));
writeFileSync(join(project, "package.json"), '{"type": "module"}');
writeFileSync(join(project, "user.js"), 'export * from "mazekit";');
execFileSync("npm", ["install", "--offline", resolve("target/npm", packed)], { cwd: project });
const kit = await import(pathToFileURL(join(project, "user.js")).href);

const ROOM = "#######\n#S....#\n#.#.#.#\n#.#..E#\n#######\n";
const maze = (args, input) => spawnSync(process.env.MAZE, args.split(" "), { input }).stdout;
const records = (args, input) =>
  String(maze(`${args} --json`, input))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("every fixture gives the command's record", () => {
  const solved = records("solve fixtures/mazes fixtures/unsolvable").filter(
    ({ start, file }) => start && !file.endsWith(".yaml"),
  );
  assert(solved.some(({ format }) => format === "micromouse") && solved.length > 30);
  for (const record of solved) {
    const { file, index } = record;
    assert.deepEqual(kit.solve(readFileSync(file), { file, index }), record);
  }
});

test("a file that names another takes it as its companion, and a set takes an index", () => {
  const [yaml, companion] = ["yaml", "pgm"].map((kind) =>
    readFileSync(`fixtures/mazes/ros-office.${kind}`),
  );
  assert.throws(() => kit.read(yaml), /needs ros-office\.pgm/);
  const map = kit.read(yaml, { companion, start: [2, 2], goal: [6, 11] });
  assert.deepEqual(kit.solve(map).path, records("solve fixtures/mazes/ros-office.yaml")[0].path);

  const set = maze("generate --count 3 --seed 1 --json");
  assert.deepEqual(kit.solve(set, { index: 2 }).path, records("solve -", set)[2].path);
});

test("each job answers as the command does", () => {
  const [dfs, flags] = [{ algorithm: "dfs", order: "RDLU" }, "-a dfs --order RDLU"];
  const { events, result } = kit.trace(kit.read(ROOM), dfs);
  assert.deepEqual([...events, result], records(`solve - --trace ${flags}`, ROOM).slice(0, -1));
  assert.deepEqual(
    kit.solve(ROOM, { cutCorners: true }),
    records("solve - --cut-corners", ROOM)[0],
  );
  assert.deepEqual(
    kit.generate({ seed: 7, size: [3, 5], braid: 1 }),
    records("generate --seed 7 --size 3x5 --braid")[0],
  );
  const rings = kit.generate({ seed: 7, size: 4, shape: "polar", levels: 2 });
  assert.deepEqual(rings, records("generate --seed 7 --size 4 --shape polar --levels 2")[0]);
  assert.deepEqual(kit.solve(rings.text), records("solve -", rings.text)[0]);
  assert.notEqual(kit.generate().seed, kit.generate().seed);

  assert.deepEqual(
    ["RRRRDD", result.path, "DDR"].map((answer) => kit.check(ROOM, answer).status),
    ["right", "right", "wrong"],
  );
  for (const to of ["svg", "png", "gif"]) {
    maze(`render - ${flags} -o ${join(project, `room.${to}`)}`, ROOM);
    assert.deepEqual(
      Buffer.from(kit.render(ROOM, to, dfs)),
      readFileSync(join(project, `room.${to}`)),
    );
  }
  assert.equal(kit.solve(kit.convert(ROOM, "npy").bytes, { start: "1,1", goal: "3,5" }).steps, 6);
  assert.equal(
    kit.solve([Uint8Array.of(0, 1), Uint8Array.of(0, 0)], { start: [0, 0], goal: [1, 1] }).steps,
    2,
  );
});

test("values that JSON lacks arrive whole, and a copy of a maze is one", () => {
  const ends = { start: [0, 0], goal: [0, 2], weights: true };
  const costs = [Float32Array.of(1, Infinity, 1), [1, 1, 1]];
  assert.equal(kit.solve(costs, ends).steps, 4);
  assert.throws(() => kit.solve([[1, NaN, 1], costs[1]], ends), /NaN/);
  assert.equal(kit.generate({ seed: 7n }).text, kit.generate({ seed: 7 }).text);
  assert.equal(kit.solve(structuredClone(kit.read(costs, ends))).steps, 4);
});

test("bad input throws an ordinary error, and the module stays usable", () => {
  const faults = [
    [() => kit.solve(""), "invalid", /empty/],
    [() => kit.solve(undefined), "invalid", /empty/],
    [() => kit.solve(ROOM, { cutcorners: true }), "usage", /no option cutcorners/],
    [() => kit.solve(ROOM, { moves: 4, cutCorners: true }), "usage", /cutCorners needs diagonals/],
    [() => kit.solve(ROOM, { start: [0, 0] }), "usage", /wall/],
    [() => kit.solve(`${ROOM}\n\n${ROOM}`), "question", /give \{ index: "N" \}/],
    [() => kit.render(ROOM, "jpg"), "usage", /cannot draw/],
    [() => kit.generate({ size: 1e6 }), "limit", /limit/],
    // Its cells are within the limit, but not within WebAssembly's memory.
    [() => kit.generate({ size: 32_000, thin: true, algorithm: "kruskal" }), "limit", /memory/],
  ];
  for (const [job, kind, message] of faults) {
    assert.throws(job, (error) => error instanceof Error && error instanceof kit.MazeError);
    assert.throws(job, { kind, message });
    assert.equal(kit.solve(ROOM).steps, 6);
  }
});

test("the manual's example type-checks and runs, and a misspelt option does not", () => {
  const [, example] = readFileSync("docs/web.md", "utf8").match(/```js\n(.*?)```/s);
  const misspelt = '// @ts-expect-error\nconst never = () => solve("", { cutcorners: true });';
  const typed = 'const length: number | null | undefined = solve("S.\\n.E").steps;';
  writeFileSync(join(project, "example.ts"), [example, misspelt, typed].join("\n"));
  const run = (args) => spawnSync(process.execPath, args, { cwd: project, encoding: "utf8" });
  const tsc = resolve("node_modules/typescript/bin/tsc");
  assert.equal(run([tsc, "--strict", "--module", "nodenext", "example.ts"]).stdout, "");
  const printed = [...example.matchAll(/console\.log.* \/\/ (.*)/g)].map((line) => `${line[1]}\n`);
  assert.equal(run(["example.js"]).stdout, printed.join(""));
});
