import { h } from "../kit/dom.js";
import { button, choice, counter, field, fold, menu, switches } from "../kit/controls.js";
import { heading } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { answer } from "./answers/answer.js";
import { cardChoice } from "../cards/my_cards.js";

function side(setting, place, shown, send) {
  const change = (name) => (value) => send("_change", { side: place, name, value });
  const letter = shown.sides.length > 1 && "AB"[place];
  const bot = (label, name) => field(label, menu(label, setting.bots, setting[name], change(name)));
  return h("fieldset.mk-panel.mk-stack.mk-setting", { class: place ? "mk-orange" : "mk-blue", disabled: shown.running, "aria-label": `Setting ${letter || ""}`.trim() },
    h(".mk-row", letter && h("b.mk-letter", letter),
      field("Game", menu("Game", setting.rulesets, setting.ruleset, change("ruleset"))),
      field("Players", choice("Players", setting.seats.map((value) => ({ value, label: value })), setting.players, change("players")))),
    h("p.mk-quiet", `With ${setting.changes}.`),
    fold("Rules, cards and bots", [
      switches(setting.switches, (name, value) => change(name)(value)),
      setting.cards && cardChoice(setting.cards, place),
      h(".mk-row.mk-switches", bot("Player 1's bot", "first_bot"), bot("The others' bot", "other_bots")),
    ]));
}

function controls({ games, most, seed, done, running, sides }, send) {
  const label = sides.length > 1 ? "Games of each" : "Games";
  const plan = (name) => (value) => send("plan", { [name]: value });
  return h(".mk-row.mk-launch",
    h("fieldset.mk-row", { disabled: running },
      counter(label, games, (by) => plan("games")(Math.min(most, Math.max(10, games + by))), plan("games"), { step: 100, min: 10, max: most }),
      counter("Seed", seed, (by) => plan("seed")(seed + by), plan("seed"), { min: 0 })),
    button(running ? "Cancel" : "Run", () => send(running ? "cancel" : "start"), { icon: running ? "close" : "play", primary: !running }),
    running && h(".mk-grow.mk-progress", h("progress", { "aria-label": "Games played", max: games, value: done }), h("span.mk-quiet", `${done} of ${games}`)));
}

export default widget("mk-experiment", (shown, { send }) => [
  heading("bot", shown.title, button("CSV", () => send("_save_csv"), { icon: "download", disabled: !shown.answer })),
  shown.questions.length > 0 && choice("Question", shown.questions, shown.question, (question) => send("ask", { question })),
  shown.ideas.length > 0 && h(".mk-row", { role: "group", "aria-label": "Ideas" }, h("span.mk-label", "What if…"),
    shown.ideas.map((idea) => h("button.mk-chip", { type: "button", disabled: shown.running, onclick: () => send("_try_idea", { idea }) }, idea))),
  h(".mk-grid", { style: { "--column": "320px" } }, shown.sides.map((setting, place) => side(setting, place, shown, send))),
  controls(shown, send),
  h("p.mk-quiet", { role: "status" }, shown.status || (shown.running ? "Playing. Figures are provisional until the run ends." : "Press Run to have bots play it out.")),
  // A screen reader would otherwise read out every provisional answer.
  shown.answer && h("div", { "aria-busy": shown.running }, answer(shown.answer)),
]);
