import { batch } from "./batch.js";

/**
 * @param {string} tag
 * @param {Record<string, string | number | undefined>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/**
 * The result's maze with its route and endpoints, or nothing if it could not be read.
 * @param {import("./batch.js").Result} result
 * @param {number} boldness The route's width, as a share of the picture's.
 */
export function thumbnailOf({ thumbnail }, boldness) {
  if (!thumbnail) return "";
  const [picture, { size, start, goals, route }] = thumbnail;
  const [width, height] = size;
  const line = Math.max(width, height) * boldness;
  const svg = shape("svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  svg.append(
    shape("image", { href: batch.pictures[picture], width, height }),
    shape("polyline", { points: route.join(), "stroke-width": line }),
  );
  for (let i = 0; i < goals.length; i += 2) {
    const [x, y, tip] = [goals[i], goals[i + 1], line * 2];
    svg.append(
      shape("polygon", { points: [x, y - tip, x + tip, y, x, y + tip, x - tip, y].join() }),
    );
  }
  if (start.length) svg.append(shape("circle", { cx: start[0], cy: start[1], r: line * 1.6 }));
  return svg;
}
