import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { REPEATS, button, chip, choice, field, menu, tool } from "../kit/controls.js";
import { baseInPlay, inspecting, minionButtons, monsterPicker, seatChoices } from "./pieces.js";

const PLACES = ["First", "Second", "Third"];

function inspector(minion, shown, edit, ctx) {
  const path = shown.paths[minion.id];
  const controllers = [{ value: null, label: "Nobody" }, ...seatChoices(shown.base.seats)];
  const remove = () => edit.drop(path).then(() => ctx.set({ selected: null }));
  return h(".mk-stack.mk-su-inspector", { role: "group", "aria-label": `Change ${minion.called}` }, h(".mk-row.mk-switches",
    minion.monster
      ? [field("Controlled by", choice("Controlled by", controllers, minion.controller, (seat) => edit.put([...path, "controller"], seat))),
        edit.counter("Power from cards", [...path, "boost"]), edit.toggle("Abilities cancelled", [...path, "cancelled"])]
      : edit.counter("Power", path, { min: 0 }),
    button("Remove", remove, { icon: "close" })));
}

function printed(shown, edit, ctx) {
  const bases = [{ value: "", label: "Another base" }, ...shown.bases];
  const name = bases.some(({ value }) => value === shown.entry.name) ? shown.entry.name : "";
  return h(".mk-row.mk-printed",
    field("Base", menu("Base", bases, name, (picked) => ctx.send("_pick_base", { name: picked }))),
    edit.counter("Printed breakpoint", ["breakpoint"], { min: 0 }),
    edit.counter("Changed by cards", ["breakpoint_modifier"]),
    PLACES.map((place, n) => edit.counter(`${place} VP`, ["vp", n], { min: 0 })));
}

function players(shown, edit) {
  const { seats } = shown.base;
  const [fewest, most] = shown.seating;
  return h(".mk-row.mk-switches",
    field("Whose turn (for ties)", choice("Whose turn", seatChoices(seats), shown.entry.current, (seat) => edit.put(["current"], seat))),
    h(".mk-row",
      button("Add a player", () => edit.add(["minions"], []), { icon: "plus", ...REPEATS, whyNot: seats.length >= most && `Smash Up seats at most ${most}.` }),
      tool(`Remove ${seats.at(-1).name}`, "_drop_player", "minus", { whyNot: seats.length <= fewest && `Smash Up needs ${fewest} players.` })));
}

export default calculator("mk-base", "castle", "Smash Up base", (shown, edit, ctx) => [
  printed(shown, edit, ctx),
  h(".mk-felt", baseInPlay(shown.base, {
    ...inspecting(ctx),
    inspector: (minion) => inspector(minion, shown, edit, ctx),
    guardTools: [chip("Add a monster", ctx.ui.picking, () => ctx.set({ picking: !ctx.ui.picking, selected: null }), { icon: "plus" }),
      ctx.ui.picking && monsterPicker(shown.monsters, (name) => edit.add(["monsters"], { name }))],
    seatTools: (seat) => minionButtons(shown.base.seats[seat].name, (power) => {
      edit.add(["minions", seat], power);
      ctx.set({ selected: null });
    }),
    foot: h("p.mk-quiet", "Tap a card to change or remove it."),
  })),
  players(shown, edit),
]);
