// The Search table and a roll's result, as SearchRoller and QuestTable draw them.
import { h } from "../kit/dom.js";
import { plural, signed } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { die, number, percent } from "../kit/pieces.js";

export const SIGNS = [{ value: null, label: "None" }, ...[-2, -1, 0, 1, 2].map((value) => ({ value, label: value ? signed(value) : "0" }))];
export const TOKENS = [{ value: null, label: "None" }, { value: "looted", label: "Looted" }, { value: "cleared", label: "Cleared" }];

export const stamp = (token) => token && h("span.mk-stamp", { key: token, class: `mk-${token}` }, token);

export function finds(row) {
  const things = [
    row.gold > 0 && h("span.mk-find.mk-yellow", icon("coin"), `${row.gold} gold`),
    row.treasures > 0 && h("span.mk-find.mk-teal", icon("chest"), plural(row.treasures, "Treasure")),
    row.monster && h("span.mk-find.mk-red", icon("monster"), "A monster!"),
  ].filter(Boolean);
  return h("span.mk-finds", things.length ? things : h("span.mk-quiet", "Nothing"), stamp(row.token));
}

export const sum = (lit) => `${lit.roll} ${signed(lit.modifier).replace(/^./, "$& ")} = ${lit.total}`;

function frequency(row, rolled) {
  const share = rolled ? row.seen / rolled : 0;
  return h(".mk-frequency",
    h("span", rolled && row.faces.length ? [percent(share), h("small", ` (${row.seen.toLocaleString("en")})`)] : ""),
    row.faces.length > 0 && h(".mk-bar", h("i", { style: { width: `${Math.min(100, share * 250)}%` } }),
      h("u", { style: { left: `${Math.min(100, number(row.chance) * 250)}%` } })));
}

/** `rolled` is how many rolls the frequencies are of; without it that column is left out. */
export function searchTable(rows, { lit, rolled, throws }) {
  const heads = ["Total", "You find", "Die", "Exact", rolled != null && "Rolled"].filter(Boolean);
  return h("table.mk-search-table",
    h("thead", h("tr", heads.map((head) => h("th.mk-label", { scope: "col" }, head)))),
    h("tbody", rows.map((row) => {
      const on = lit?.row.total === row.total;
      return h("tr", { key: on ? `lit ${throws}` : row.total, "aria-current": on || null, class: !row.faces.length && "mk-out" },
        h("th", { scope: "row", "aria-label": row.label }, { 1: "≤1", 10: "10+" }[row.total] ?? row.total),
        h("td", finds(row)),
        h("td", h(".mk-faces", row.faces.map((face) => die(face, { small: true })))),
        h("td.mk-exact", row.faces.length ? [h("b", row.chance), h("small", ` ${percent(row.chance)}`)] : "–"),
        rolled != null && h("td", frequency(row, rolled)));
    })));
}
