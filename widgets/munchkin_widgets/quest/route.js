import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { button, chip, field, menu, textField } from "../kit/controls.js";
import { banner } from "../kit/pieces.js";
import { dungeon, edit, junctionPanel, legend, picker } from "./dungeon.js";

function roomPanel({ map, goal }, ctx) {
  const { name } = map.rooms[goal];
  const others = map.rooms.map((room) => room.name).filter((other) => other !== name);
  return h(".mk-panel.mk-row", textField("Room name", name, (to) => edit(ctx, "rename", { room: name, to })),
    picker("Join to", others, (other) => edit(ctx, "join", { rooms: [name, other] })),
    button("Remove room", () => edit(ctx, "remove_goal"), { icon: "clear" }));
}

export default calculator("mk-route", "map", "Steps to a room", (shown, entry, ctx) => {
  const { map, verdict } = shown;
  const { building } = ctx.ui;
  const junction = map.junctions[ctx.ui.junction] ? ctx.ui.junction : null;
  const names = map.rooms.map(({ name }, value) => ({ value, label: name }));
  const end = (label, name) => field(label, menu(label, names, shown[name], (n) => entry.put([name], map.rooms[n].name)));
  return [
    banner(verdict.headline, verdict.reachable ? "good" : verdict.cost == null ? "bad" : "even", verdict.path.length > 1 && h("span", verdict.path.join(" → "))),
    dungeon(map, {
      junction,
      room: building && junction == null ? shown.goal : null,
      onroom: (n) => (entry.put(["goal"], map.rooms[n].name), ctx.set({ junction: null })),
      onjunction: (n) => ctx.set({ junction: n === junction ? null : n }),
      ongap: building && ((ends) => edit(ctx, "join", { rooms: ends.map((n) => map.rooms[n].name) })),
      onblank: building && ((place) => (edit(ctx, "add_room", place), ctx.set({ junction: null }))),
    }),
    junction != null ? junctionPanel(ctx, junction, ".mk-row") : building ? roomPanel(shown, ctx) : h("p.mk-quiet", "Tap a room to head for it, or a junction to change it."),
    h(".mk-row.mk-switches", end("Start", "start"), end("Goal", "goal"), entry.counter("Steps left", ["steps"], { min: 0 }),
      chip("Add and edit rooms", building, () => ctx.set({ building: !building, junction: null }), { icon: "plus" })),
    legend(),
  ];
});
