import { readFileSync } from "node:fs";
import { useModule } from "./engine.js";

export * from "./jobs.js";

useModule(new WebAssembly.Module(readFileSync(new URL("./maze.wasm", import.meta.url))));
