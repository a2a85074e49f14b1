import { h } from "../kit/dom.js";
import { choice, field, fold, labelled, menu, switches, tool } from "../kit/controls.js";
import { heading } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { cardChoice } from "../my_cards.js";
import { followRun, run } from "./running.js";

function side(setting, place, shown, send) {
  const change = (name) => (value) => send("_change", { side: place, name, value });
  const letter = shown.sides.length > 1 && "AB"[place];
  const bot = (label, name) => field(label, menu(label, labelled(setting.bots), setting[name], (to) => change(name)(to === setting.usual_bot ? null : to)));
  return h("fieldset.mk-panel.mk-stack.mk-setting", { class: place ? "mk-orange" : "mk-blue", disabled: shown.running, "aria-label": `Setting ${letter || ""}`.trim() },
    h(".mk-row", letter && h("b.mk-letter", letter),
      field("Game", menu("Game", labelled(shown.games), setting.ruleset, change("ruleset"))),
      field("Players", choice("Players", labelled(setting.seats), setting.players, change("players")))),
    h("p.mk-quiet", `With ${setting.changes}.`),
    fold("Rules, cards and bots", [
      switches(setting.switches, (name, value) => change(name)(value)),
      setting.cards && cardChoice(setting.cards, place),
      h(".mk-row.mk-switches", bot("Player 1's bot", "first_bot"), bot("The others' bot", "other_bots")),
    ]));
}

export default widget("mk-experiment", (shown, ctx) => {
  const { send } = ctx;
  const comparing = shown.sides.length > 1;
  return [
    heading("bot", shown.questions[shown.entry.question], tool("CSV", "_save_csv", "download", { disabled: !shown.answer })),
    shown.menu && choice("Question", labelled(shown.questions), shown.entry.question, (question) => send("ask", { question })),
    shown.menu && comparing && h(".mk-row", { role: "group", "aria-label": "Ideas" }, h("span.mk-label", "What if…"),
      shown.ideas.map((idea) => h("button.mk-chip", { type: "button", disabled: shown.running, onclick: () => send("_try_idea", { idea }) }, idea))),
    h(".mk-grid", { style: { "--column": "320px" } }, shown.sides.map((setting, place) => side(setting, place, shown, send))),
    run(ctx, comparing ? "Games of each" : "Games"),
  ];
}, { drawn: followRun });
