import { counted, figure } from "../dom.js";
import { isJump, maze, nameOf, stepBetween } from "./maze.js";

const WAYS = [
  ["up and left", "up", "up and right"],
  ["left", "on", "right"],
  ["down and left", "down", "down and right"],
];

/**
 * @param {number} from
 * @param {number} to
 */
function way(from, to) {
  if (isJump(from, to) || maze.plan?.graph) return "over";
  const step = stepBetween(from, to);
  const [across, down] = step.map((along) =>
    Math.round((1.3 * along) / (Math.hypot(...step) || 1)),
  );
  return WAYS[down + 1][across + 1];
}

/**
 * What just happened, in a sentence.
 * @param {import("./timeline.js").Timeline} timeline
 * @param {boolean} isWinner
 */
export function sentence(timeline, isWinner) {
  if (timeline.isFinished)
    return `${ending(timeline, isWinner)} ${timeline.search.remark ?? ""}`.trim();
  if (timeline.heard === 0) return `Ready at ${nameOf(maze.start)}. Press play, or an arrow.`;

  const { stack, cells } = timeline;
  const event = timeline.heard - 1;
  const [cell, earlier] = [cells[event], timeline.earlier[event]];
  const here = nameOf(cell);
  switch (timeline.kind(event)) {
    case "advance":
      return stack.length === 1
        ? `Starts at ${here} and pushes it on the stack.`
        : `Goes ${way(stack[stack.length - 2], cell)} to ${here} and pushes it on the stack.`;
    case "backtrack":
      return stack.length === 0
        ? `Nothing is left to try from ${here}, and the stack is empty.`
        : `Nothing is left to try from ${here}: pops it and backs up to ${nameOf(stack[stack.length - 1])}.`;
    case "enqueue": {
      const priority = timeline.priority(event);
      if (priority === null) return `Adds ${here} to the back of the queue.`;
      return earlier >= 0 && timeline.kind(earlier) === "enqueue"
        ? `Finds another way to ${here}, which now has priority ${figure(priority)}.`
        : `Adds ${here} to the queue with priority ${figure(priority)}.`;
    }
    case "expand": {
      const priority = timeline.priority(earlier);
      return priority === null
        ? `Takes ${here} from the front of the queue and looks around it.`
        : `Takes ${here}, whose priority of ${figure(priority)} is the lowest, and looks around it.`;
    }
    case "walk":
      if (event === 0) return `Sets out from ${here}.`;
      return `Walks ${way(cells[event - 1], cell)} to ${here}${earlier < 0 ? "" : ", where it has been before"}.`;
    default:
      return `Fills in ${here}, which is a dead end.`;
  }
}

/**
 * @param {import("./timeline.js").Timeline} timeline
 * @param {boolean} isWinner
 */
function ending({ search: { status, line, steps }, visited }, isWinner) {
  const when = visited ? ` after visiting ${counted(visited, "cell")}` : "";
  if (status === "not_run") return "";
  if (status === "gave_up") return `Gives up${when}. There may still be a route.`;
  if (steps === null) return `Stops${when}: there is no route.`;
  const route = `the route to ${nameOf(line[line.length - 1])} is ${counted(steps, "step")} long`;
  return `${isWinner ? "Wins" : "Done"}${when}: ${route}.`;
}

/**
 * How a finished search did, beside the best of its race, and whether none could do better.
 * @param {import("./maze.js").Search} search
 * @returns {[string, boolean]}
 */
export function verdict({ status, cost, best: known }) {
  if (cost === null) return [status === "gave_up" ? "Gave up" : "No route", false];
  const countsSteps = maze.lanes.every((lane) => lane.cost === lane.steps);
  const size = countsSteps ? counted(cost, "step") : `Cost ${figure(cost)}`;
  const best = known ?? maze.lanes.find((lane) => lane.shortest)?.cost ?? null;
  if (best === null) return [size, false];
  return cost > best
    ? [`${size}, ${figure(cost - best)} extra`, false]
    : [`${size}, ${countsSteps ? "shortest" : "cheapest"}`, true];
}
