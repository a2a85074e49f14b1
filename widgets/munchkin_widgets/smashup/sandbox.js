import { h } from "../kit/dom.js";
import { button, fold, plural } from "../kit/controls.js";
import { openButton } from "../kit/files.js";
import { icon } from "../kit/icons.js";
import { die, heading, steps } from "../kit/pieces.js";
import { siteBase, stored, widget } from "../kit/widget.js";
import { baseTools, faq, guardTools, inspector, newBase, playerSettings, tour } from "./sandbox_tools.js";
import { baseInPlay, minionButtons, seatClass } from "./pieces.js";

function scoreboard(shown, act) {
  return h(".mk-row.mk-scoreboard",
    shown.players.map((player, seat) => h("button.mk-player", { type: "button", class: seatClass(seat), "aria-pressed": seat === shown.current,
      title: "Make it this player's turn", onclick: () => act("set_current", { seat }) },
    h("b", player.name, seat === shown.current && "'s turn"),
    h("span", `${player.vp} VP, ${plural(player.treasures, "treasure")}`, player.hand !== null && `, ${player.hand} in hand`))),
    button("End the turn", () => act("end_turn"), { icon: "play" }));
}

function report(shown) {
  return shown.steps.length > 0 && !shown.tour?.undone && h(".mk-report", { role: "status" },
    shown.dice.map(([face, sides], n) => die(face, { roll: `${shown.moves}/${n}`, sides: sides <= 6 ? 6 : sides })),
    h(".mk-grow", h("span.mk-label", "What just happened"), steps(shown.steps)));
}

function table(shown, ctx, act) {
  return h(".mk-felt.mk-stack",
    shown.bases.map((base, at) => baseInPlay(base, {
      key: base.name,
      selected: ctx.ui.selected,
      onpick: ({ id }) => ctx.set({ selected: ctx.ui.selected === id ? null : id }),
      inspector: (minion) => inspector(minion, at, ctx, act),
      guardTools: guardTools(at, ctx, act),
      seatTools: (seat) => minionButtons(shown.players[seat].name, (power) => act("add_minion", { power, seat, base: at })),
      foot: baseTools(base, at, ctx, act),
    })),
    !shown.bases.length && h("p.mk-title", "No base is on the table."),
    h("p.mk-quiet", icon("cards"), ` Monster deck: ${shown.deck}. Discards: ${shown.discard.join(", ") || "none"}.`));
}

const memory = (ctx) => `sandbox:${location.pathname}:${ctx.shown.key}`;
const showing = ({ kept, tour: open }) => ({ position: kept, question: open?.id ?? null, step: open?.step ?? 0 });

function mount(ctx) {
  ctx.ui.kept = JSON.stringify(showing(ctx.shown));
  const before = siteBase() && !ctx.shown.kept && stored("sessionStorage", memory(ctx));
  if (before) ctx.send("_resume", before);
}

function drawn(ctx) {
  const now = showing(ctx.shown);
  if (JSON.stringify(now) !== ctx.ui.kept) {
    ctx.ui.kept = JSON.stringify(now);
    stored("sessionStorage", memory(ctx), now);
  }
  const sought = ctx.ui.seek && ctx.el.querySelector(ctx.ui.seek);
  if (sought) {
    ctx.ui.seek = null;
    sought.scrollIntoView({ block: "nearest" });
  }
}

// Python tells this just before it sends the new position.
const reported = (_, ctx) => Object.assign(ctx.ui, { seek: ".mk-report", selected: null });

export default widget("mk-sandbox", (shown, ctx) => {
  const act = (verb, fields) => ctx.send("do", { move: { do: verb, ...fields } });
  const questions = fold(`The FAQ: ${shown.faq.length} questions to step through`, faq(shown, ctx), { open: shown.faq_first });
  return [
    heading("castle", "Base sandbox",
      button("Undo", () => ctx.send("undo"), { icon: "undo", disabled: !shown.can_undo }),
      button("Clear", () => ctx.send("clear"), { icon: "clear" }),
      button("Save", () => ctx.send("_save_file"), { icon: "download" }),
      openButton("Open", "_open_file", ".json")),
    shown.faq_first && questions,
    shown.tour && h(".mk-panel.mk-stack.mk-tour", tour(shown.tour, ctx), report(shown)),
    scoreboard(shown, act),
    table(shown, ctx, act),
    !shown.tour && report(shown),
    newBase(ctx, act),
    fold("Players", playerSettings(shown, act)),
    shown.log.length > 0 && fold("All that has happened", steps(shown.log)),
    !shown.faq_first && questions,
  ];
}, { mount, drawn, events: { reported } });
