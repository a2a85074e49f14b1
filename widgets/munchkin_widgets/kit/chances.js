// @ts-check
// What each option does to the chance of winning, under a table's hint.
import { h } from "./dom.js";
import { working } from "./slices.js";

/** @param {number} chance */
const whole = (chance) => Math.round(100 * chance);

/** Every row is there from the start, so that no button moves as the figures come. @param {any} shown @param {any} ctx */
export function optionChances({ hint, options }, ctx) {
  if (!hint.chances) return null;
  const { rows, slice, note } = hint.chances;
  /** @param {{ option: number, chance?: number, low: number, high: number, behind: boolean }} row */
  const drawn = ({ option, chance, low, high, behind }) =>
    h(
      "li",
      { key: option, class: behind && "mk-behind", style: { "--chance": `${whole(chance ?? 0)}%` } },
      h("span.mk-grow", options[option].label),
      h(
        "span.mk-chance",
        chance == null
          ? "…"
          : [behind && "▾ ", h("b", `${whole(chance)}%`), h("small", ` ${whole(low)}–${whole(high)}`)],
      ),
    );
  return h(
    ".mk-chances",
    { "aria-busy": Boolean(slice) },
    rows.length > 0 && h("ul", { "aria-label": "Your chance of winning after each move" }, rows.map(drawn)),
    h("p.mk-quiet", note),
    working(ctx, slice),
  );
}
