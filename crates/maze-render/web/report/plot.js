import { counted, figure, make } from "../dom.js";

/** Between these, there are few enough bars that chance alone makes no teeth. */
const LEAST_BARS = 10;
const MOST_BARS = 32;

/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b ? commonDivisor(b, a % b) : a);

/**
 * Where each bar begins, and where the last one ends. Lengths often come only in twos or fours, so
 * a width is their spacing times a power of two: then no bar has room for more of them than another.
 * If a few vast routes would crowd all the others into one bar, each is twice as wide as the last.
 * @param {number[]} sorted
 */
function edgesFor(sorted) {
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const bars = Math.min(MOST_BARS, Math.max(LEAST_BARS, 2 * Math.sqrt(sorted.length)));
  let width = sorted.reduce((spacing, steps) => commonDivisor(steps - least, spacing), 0) || 1;
  while (width * bars <= most - least) width *= 2;
  const usual = sorted[Math.floor(sorted.length * 0.6)];
  const grows = usual - least < width && most > bars * usual;
  const edges = [grows ? 0 : Math.floor(least / width) * width];
  for (let edge = edges[0]; edge <= most; edges.push(edge)) {
    edge = grows ? edge * 2 || 1 : edge + width;
  }
  return edges.slice(edges.findLastIndex((edge) => edge <= least));
}

/**
 * A histogram of route lengths: each bar, and the steps from which and below which it counts.
 * @param {number[]} sorted
 */
export function histogram(sorted) {
  const edges = edgesFor(sorted);
  const bins = edges.slice(1).map((below, i) => {
    const count = sorted.filter((steps) => steps >= edges[i] && steps < below).length;
    return { from: edges[i], below, count };
  });
  const tallest = Math.max(...bins.map((bin) => bin.count));
  const labelEvery = Math.ceil(bins.length / 12);
  return bins.map(({ from, below, count }, i) => {
    const bar = make("i", "", count ? make("b", "", figure(count)) : "");
    bar.style.height = count ? `max(2px, ${(100 * count) / tallest}%)` : "0";
    const button = make("button", "", bar);
    const isSingle = below === from + 1;
    const steps = isSingle
      ? counted(from, "step")
      : `${figure(from)} to ${figure(below - 1)} steps`;
    button.title = button.ariaLabel = `${steps}: ${counted(count, "route")}`;
    if (i % labelEvery === 0) {
      const label = make("span", "", figure(from));
      label.classList.toggle("single", isSingle);
      label.classList.toggle("minor", i % (2 * labelEvery) > 0);
      button.append(label);
    }
    return { button, from, below };
  });
}
