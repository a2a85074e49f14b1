import { h } from "../kit/dom.js";
import { button, fold, plural, tool, undoButton } from "../kit/controls.js";
import { saveAndOpen } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { die, heading, steps } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { baseTools, faq, guardTools, inspector, newBase, playerSettings, scoring, tour } from "./sandbox_tools.js";
import { baseInPlay, inspecting, minionButtons, seatClass } from "./pieces.js";

function scoreboard(shown, ctx, act) {
  return h(".mk-row.mk-scoreboard",
    shown.players.map((player, seat) => h("button.mk-player", { type: "button", class: seatClass(seat), "aria-pressed": seat === shown.current,
      title: "Make it this player's turn", onclick: () => act("set_current", { seat }) },
    h("b", player.name, seat === shown.current && "'s turn"),
    h("span", `${player.vp} VP, ${plural(player.treasures, "treasure")}`, player.hand !== null && `, ${player.hand} in hand`))),
    button("End the turn", () => scoring(ctx, act, shown.bases.find((base) => !base.missing), "end_turn"), { icon: "play" }));
}

function report(shown) {
  return shown.steps.length > 0 && shown.tour?.do !== "undo" && h(".mk-row.mk-report", { role: "status" },
    shown.dice.map(([face, sides], n) => die(face, { roll: `${shown.moves}/${n}`, sides: sides <= 6 ? 6 : sides })),
    h(".mk-grow", h("span.mk-label", "What just happened"), steps(shown.steps)));
}

function table(shown, ctx, act) {
  return h(".mk-felt.mk-stack",
    shown.bases.map((base, at) => baseInPlay(base, {
      key: base.name,
      ...inspecting(ctx),
      inspector: (minion) => inspector(minion, at, ctx, act),
      guardTools: guardTools(at, ctx, act),
      seatTools: (seat) => minionButtons(shown.players[seat].name, (power) => act("add_minion", { power, seat, base: at })),
      foot: baseTools(base, at, ctx, act),
    })),
    !shown.bases.length && h("p.mk-title", "No base is on the table."),
    h("p.mk-quiet", icon("cards"), ` Monster deck: ${shown.deck}. Discards: ${shown.discard.join(", ") || "none"}.`));
}

export default widget("mk-sandbox", (shown, ctx) => {
  const act = (verb, fields) => ctx.send("do", { move: { do: verb, ...fields } });
  const questions = fold(`The FAQ: ${shown.faq.length} questions to step through`, faq(shown, ctx), { open: shown.faq_first });
  return [
    heading("castle", "Base sandbox", undoButton(), tool("Clear", "clear", "clear"), saveAndOpen()),
    shown.faq_first && questions,
    shown.tour && h(".mk-panel.mk-stack.mk-tour", tour(shown.tour, ctx), report(shown)),
    scoreboard(shown, ctx, act),
    table(shown, ctx, act),
    !shown.tour && report(shown),
    newBase(ctx, act),
    fold("Players", playerSettings(ctx, act)),
    shown.log.length > 0 && fold("All that has happened", steps(shown.log)),
    !shown.faq_first && questions,
  ];
});
