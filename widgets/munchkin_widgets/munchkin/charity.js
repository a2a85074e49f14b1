import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { button, chip, iconButton, plural } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { SEAT_COLOURS, banner } from "../kit/pieces.js";

const fan = (count) => h("span.mk-fan", Array.from({ length: Math.min(count, 8) }, () => h("i")));

function fate({ entry, verdict }, seat) {
  if (seat === entry.seat) {
    return verdict.excess ? [fan(verdict.excess), `${verdict.discarded ? "Discards" : "Gives"} ${verdict.excess}`] : "Keeps them all";
  }
  const share = verdict.shares[verdict.recipients.indexOf(seat)];
  return share == null ? h("span.mk-quiet", "Gets nothing") : [fan(share), `Gets ${plural(share, "card")}`];
}

export default calculator("mk-charity", "gift", "Charity", (shown, edit, ctx) => {
  const { entry, verdict } = shown;
  const player = (_, seat) => {
    const [name, dead] = [`Player ${seat + 1}`, entry.dead.includes(seat)];
    return h(".mk-player", { role: "group", "aria-label": name, class: [`mk-${SEAT_COLOURS[seat % 6]}`, seat === entry.seat && "mk-giver"] },
      h(".mk-player-head", icon(dead ? "skull" : "munchkin"), h("b.mk-grow", name), iconButton("close", `Remove ${name}`, () => ctx.send("_remove_seat", { seat }))),
      edit.counter(`Level of ${name}`, ["levels", seat], { caption: "Level", min: 1 }),
      h(".mk-row", chip("Giver", seat === entry.seat, () => edit.put(["seat"], seat)),
        chip("Dead", dead, () => edit.put(["dead"], dead ? entry.dead.filter((other) => other !== seat) : [...entry.dead, seat]))),
      h(".mk-fate.mk-result", fate(shown, seat)));
  };
  return [
    banner(verdict.headline, "even"),
    h(".mk-row.mk-giving", edit.counter("Cards in the giver's hand", ["hand"], { big: true, min: 0 }),
      edit.toggle("The giver is a Dwarf", ["dwarf"], { icon: "axe", class: "mk-green" }),
      button("Add a player", () => edit.add(["levels"], 1), { icon: "plus" })),
    h(".mk-felt.mk-players", entry.levels.map(player)),
  ];
});
