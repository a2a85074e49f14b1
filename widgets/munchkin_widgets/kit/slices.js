// @ts-check
// Asks slices.py for the next slice of work, once the last one is drawn.
import { h } from "./dom.js";

/** @param {any} ctx @param {number | null} slice */
export function working(ctx, slice) {
  return slice ? h("span", { key: slice, hidden: true, onmount: () => ctx.chore("_think", { slice }) }) : null;
}
