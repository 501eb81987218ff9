import { embeddedData } from "../dom.js";
import { load } from "./player.js";

load(/** @type {import("./maze.js").Maze} */ (embeddedData()));
