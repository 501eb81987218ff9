import { make } from "../dom.js";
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
 * @param {number} pixels About how large it is shown.
 */
export function thumbnailOf({ thumbnail }, pixels) {
  if (!thumbnail) return "";
  const [picture, { frame, start, goals, route, corridor, outline }] = thumbnail;
  const [x, y, width, height] = frame;
  const pixel = Math.max(width, height) / pixels;
  const line = Math.max(1.5 * pixel, Math.min(0.45 * corridor, pixels * pixel * 0.03));
  const radius = Math.max(line * 0.9, Math.min(6, pixels / 30) * pixel);
  const tip = goals.length > 4 ? line : radius * 1.25;
  const diamond = (/** @type {number[]} */ [row, col]) =>
    `M${col} ${row - tip}l${tip} ${tip} ${-tip} ${tip} ${-tip} ${-tip}z`;
  const dashes = outline ? `${line} ${2.5 * line}` : "none";

  const svg = shape("svg", { viewBox: frame.join(" "), "aria-hidden": "true" });
  // Squared-off pixels make false walls in a picture that is shrunk.
  svg.classList.toggle("enlarged", pixel < 0.5 && !outline);
  svg.append(
    shape("image", { href: batch.pictures[picture], x, y, width, height }),
    shape("path", { class: "route", d: route, "stroke-width": line, "stroke-dasharray": dashes }),
    shape("path", { class: "goals", d: goals.map(diamond).join("") }),
  );
  if (start) svg.append(shape("circle", { cx: start[1], cy: start[0], r: radius }));
  return make("figure", "", svg, outline ? make("figcaption", "", "Outline") : "");
}
