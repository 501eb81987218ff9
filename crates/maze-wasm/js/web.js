import { useModule } from "./engine.js";

export * from "./jobs.js";

const response = await fetch(new URL("./maze.wasm", import.meta.url));
useModule(await WebAssembly.compile(await response.arrayBuffer()));
