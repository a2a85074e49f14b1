import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { REPEATS, iconButton, textField, tool } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { SEAT_COLOURS, banner } from "../kit/pieces.js";
import { defeatCards } from "./pieces.js";

function fate({ verdict }, seat) {
  if (verdict.game_over) return verdict.winners.includes(seat) ? [icon("trophy"), "Wins"] : [icon("skull"), "Loses"];
  return verdict.defeated.includes(seat) ? [icon("skull"), "Defeated"] : [icon("shield"), "Safe"];
}

function player(shown, edit, ctx, seat) {
  const { entry, verdict, limit } = shown;
  const name = entry.names[seat] || `Player ${seat + 1}`;
  const after = verdict.defeats[seat] ?? 0;
  const beaten = verdict.defeated.includes(seat);
  return h(".mk-panel.mk-stack.mk-player", { role: "group", "aria-label": name, class: [`mk-${SEAT_COLOURS[seat]}`, beaten && "mk-beaten"] },
    h(".mk-row.mk-who",
      textField(`Name ${seat + 1}`, entry.names[seat], (to) => ctx.send("_rename", { seat, name: to }), { class: "mk-grow", maxlength: 30, placeholder: name }),
      iconButton("close", `Remove ${name}`, () => ctx.send("_drop_seat", { seat }), { disabled: entry.piles.length <= shown.seating.fewest })),
    h(".mk-heaps", { "aria-hidden": true }, Array.from({ length: Math.min(12, Number(entry.piles[seat]) || 0) }, () => h("i.mk-arriving"))),
    h(".mk-row.mk-counts",
      edit.counter(`${name}'s piles`, ["piles", seat], { caption: "Piles", min: 0 }),
      edit.counter(`${name}'s earlier Defeats`, ["defeats", seat], { caption: "Earlier Defeats", min: 0, max: limit - 1 })),
    h(".mk-head.mk-result", h("b", fate(shown, seat)), defeatCards(after, limit, after - beaten)));
}

export default calculator("mk-mighty mk-mighty-round", "skull", "Mighty Monsters: end of a round", (shown, edit, ctx) => {
  const { verdict, entry, seating } = shown;
  return [
    h(".mk-grid", { style: { "--column": "220px" } }, entry.piles.map((_, seat) => player(shown, edit, ctx, seat))),
    banner(verdict.headline, !verdict.game_over ? "even" : verdict.winners.length ? "good" : "bad"),
    h(".mk-row",
      verdict.game_over ? tool("New game", "clear", "cards", { primary: true }) : tool("Score it, and start the next round", "next_round", "play", { primary: true }),
      tool("Add a player", "_add_seat", "plus", { ...REPEATS, whyNot: entry.piles.length >= seating.most && `The game seats at most ${seating.most}.` })),
  ];
});
