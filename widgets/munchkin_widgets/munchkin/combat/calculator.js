import { h } from "../../kit/dom.js";
import { calculator } from "../../kit/calculator.js";
import { button, choice, fold } from "../../kit/controls.js";
import { advice } from "./advice.js";
import { badges, fields } from "./fields.js";
import { picker } from "./picker.js";
import { scoreboard } from "./scoreboard.js";
import { ourSide, theirSide } from "./sides.js";
import { gist, stakes } from "./stakes.js";

const KINDS = [
  { value: "classic.combat", label: "Munchkin", icon: "sword" },
  { value: "bosses.fight", label: "Boss", icon: "crown" },
  { value: "quest.combat", label: "Quest", icon: "map" },
];
// The Boss card has a place of its own.
const DRAWN_ELSEWHERE = ["boss"];

function draw(shown, edit, ctx) {
  const { entry, score, table } = shown;
  const quest = entry.kind === "quest.combat";
  const cards = [...Object.keys(shown.sheets), ...entry.monsters.map((_, n) => `monster-${n}`)];
  return [
    h(".mk-kinds", choice("Game", KINDS, entry.kind, (kind) => ctx.send("switch", { kind }))),
    h(".mk-pinned", scoreboard(score, gist(shown.stakes, score.tone)),
      table?.disagreement ? h(".mk-note.mk-row", { role: "status" }, h("span", table.disagreement),
        button("The table is right", () => ctx.send("_agree", { on_table: true })), button("The fight is right", () => ctx.send("_agree", { on_table: false })))
      : table && button(table.record, () => ctx.send("_record"), { icon: "check", primary: score.tone === "good", class: "mk-record" })),
    shown.picker ? picker(shown.picker, ctx) : h(".mk-arena", { class: cards.includes(ctx.ui.open) && "mk-editing" },
      ourSide(shown, edit, ctx),
      theirSide(shown, edit, ctx),
      h(".mk-between", stakes(shown.stakes, score.tone), badges(shown.given, DRAWN_ELSEWHERE), !shown.advice && !quest && advice(shown, ctx))),
    shown.advice && !shown.picker && advice(shown, ctx),
    fold(quest ? "Room signs" : "Fire, doubles and other rarities", fields(edit, [], DRAWN_ELSEWHERE)),
  ];
}

export default calculator("mk-combat", "sword", "The fight", draw);
