import { counted, figure, make, roundStride } from "../dom.js";

const MOST_BARS = 32;
const COMPACT = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 2 });

/**
 * Where each bar begins, and where the last one ends. Bars are equally wide, unless a few vast
 * routes would crowd all the others into one: then they grow as 1, 2, 5, 10.
 * @param {number[]} sorted
 */
function edgesFor(sorted) {
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const width = roundStride((most - least + 1) / MOST_BARS);
  const grows = width > 1 && sorted[Math.floor(sorted.length * 0.6)] - least < width;
  const edges = [grows ? 0 : Math.floor(least / width) * width];
  for (let edge = edges[0]; edge <= most; edges.push(edge)) {
    edge = grows ? roundStride(edge + 1) : edge + width;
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
      const label = make("span", "", below - from >= 1000 ? COMPACT.format(from) : figure(from));
      label.classList.toggle("single", isSingle);
      label.classList.toggle("minor", i % (2 * labelEvery) > 0);
      button.append(label);
    }
    return { button, from, below };
  });
}
