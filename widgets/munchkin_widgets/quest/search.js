import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { REPEATS, button, choice, field, fold, plural, signed, tool } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { cite, die, number, odds, stat } from "../kit/pieces.js";
import { SIGNS, TOKENS, finds, searchTable, stamp, sum } from "./search_table.js";

function tile({ sign, token }) {
  const words = `A room with ${sign == null ? "no Search sign" : `a Search sign of ${sign}`}${token ? `, ${token}` : ""}`;
  return h(".mk-search-tile.mk-light", { role: "img", "aria-label": words, class: token && "mk-emptied" },
    h("span.mk-search-sign", icon(sign == null ? "close" : "search"), sign != null && (sign ? signed(sign) : "0")),
    icon("chest"), stamp(token));
}

function room(shown, ctx) {
  const { lit, entry, verdict, throws } = shown;
  const whyNot = !verdict.allowed && verdict.headline;
  const roll = (face) => ctx.send("roll", { die: face });
  return h(".mk-felt.mk-stack",
    h(".mk-search-scene", tile(entry), die(lit?.roll, { roll: lit && throws })),
    h(".mk-search-result", { role: "status" }, lit
      ? h(".mk-found", { key: throws }, h("span.mk-quiet", sum(lit)), finds(lit.row))
      : h("span.mk-quiet", whyNot || "What is in here? Roll and see.")),
    h(".mk-row",
      button("Roll to Search", () => roll(null), { icon: "die", primary: !entry.token, whyNot }),
      entry.token && tool("Next room", "next_room", "door", { primary: true })),
    h(".mk-row.mk-real-die", { role: "group", "aria-label": "Enter a real die" }, h("span.mk-label", "Or tap what your own die shows"),
      [1, 2, 3, 4, 5, 6].map((face) => h("button", { type: "button", "aria-label": `I rolled ${face}`, onclick: () => roll(face) }, die(face, { small: true })))));
}

function outlook({ verdict, entry, once }) {
  if (!verdict.allowed) return h("p.mk-note", icon("lock"), h("span", verdict.headline, " ", cite(verdict.steps[0].rule)));
  const average = (fraction) => `${+number(fraction).toFixed(2)}`;
  return h(".mk-panel.mk-stack.mk-result",
    h(".mk-row", h("span.mk-label.mk-grow", entry.roll ? "This roll" : "The next Search here, on average"), cite(once.rule)),
    h(".mk-row", stat("coin", average(verdict.expected_gold), "gold"), stat("chest", verdict.expected_treasures, "Treasures")),
    h(".mk-grid", { style: { "--column": "150px" } },
      odds("A monster", verdict.monster, "red"), odds("Looted", verdict.looted, "orange"), odds("Cleared", verdict.cleared, "grey")));
}

function history({ history: rolls, haul }) {
  return fold(`Your haul from ${plural(rolls.at(-1).n, "Search", "Searches")}`, [
    h(".mk-row", stat("coin", haul.gold.toLocaleString("en"), "gold"), stat("chest", plural(haul.treasures, "Treasure")), stat("monster", plural(haul.monster, "monster"))),
    h("ol.mk-search-history", { tabindex: 0, "aria-label": "Searches, latest first" }, rolls.toReversed().map((each) =>
      h("li", { key: each.n }, die(each.roll, { small: true }), h("span.mk-quiet", sum(each)), finds(each.row)))),
  ], { open: true, key: "history" });
}

export default calculator("mk-search", "search", "Search a room", (shown, edit, ctx) => [
  h(".mk-search-columns",
    h(".mk-stack", room(shown, ctx),
      field("Search sign", choice("Search sign", SIGNS, shown.entry.sign, (sign) => edit.put(["sign"], sign))),
      h(".mk-row.mk-switches", field("Token", choice("Token", TOKENS, shown.entry.token, (token) => edit.put(["token"], token))),
        edit.counter("Search bonus", ["bonus"], { caption: "Bonus" }))),
    h(".mk-stack", searchTable(shown.rows, shown),
      h(".mk-row",
        h("span.mk-quiet.mk-grow", shown.modifier != null && `${plural(shown.rolled, "roll")} at ${signed(shown.modifier)}. The tick on each bar is the exact chance.`),
        tool("Try 100 rooms", "roll_many", "chart", { ...REPEATS, whyNot: !shown.verdict.allowed && shown.verdict.headline })),
      outlook(shown))),
  shown.history.length > 0 && history(shown),
]);
