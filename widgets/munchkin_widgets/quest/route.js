import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { button, chip, menu, textField } from "../kit/controls.js";
import { banner } from "../kit/pieces.js";
import { dungeon, junctionFields, legend } from "./dungeon.js";

function junctionPanel({ map }, edit, ctx) {
  const n = ctx.ui.junction;
  const remove = () => (ctx.send("_unjoin", { junction: n }), ctx.set({ junction: null }));
  return h(".mk-panel.mk-row", h("b", map.junctions[n].ends.map((end) => map.rooms[end].name).join(" and ")),
    junctionFields(map.junctions[n], (field, value) => edit.put(["junctions", n, field], value)),
    button("Remove", remove, { icon: "clear" }));
}

function roomPanel({ map, goal }, ctx) {
  const { name } = map.rooms[goal];
  const others = map.rooms.filter((room) => room.name !== name).map((room) => ({ value: room.name, label: room.name }));
  return h(".mk-panel.mk-row", textField("Room name", name, (to) => ctx.send("_rename", { room: name, to })),
    menu("Join to", [{ value: null, label: "Join to…" }, ...others], null, (other) => ctx.send("_join", { rooms: [name, other] })),
    button("Remove room", () => ctx.send("_remove_goal"), { icon: "clear" }));
}

export default calculator("mk-route", "map", "Steps to a room", (shown, edit, ctx) => {
  const { map, verdict } = shown;
  const { building } = ctx.ui;
  const junction = map.junctions[ctx.ui.junction] ? ctx.ui.junction : null;
  const names = map.rooms.map(({ name }, value) => ({ value, label: name }));
  const end = (label, field) => h(".mk-field", h("span.mk-label", label), menu(label, names, shown[field], (n) => edit.put([field], map.rooms[n].name)));
  return [
    banner(verdict.headline, verdict.reachable ? "good" : verdict.cost == null ? "bad" : "even", verdict.path.length > 1 && h("span", verdict.path.join(" → "))),
    dungeon(map, {
      junction,
      room: building && junction == null ? shown.goal : null,
      onroom: (n) => (edit.put(["goal"], map.rooms[n].name), ctx.set({ junction: null })),
      onjunction: (n) => ctx.set({ junction: n === junction ? null : n }),
      ongap: building && ((ends) => ctx.send("_join", { rooms: ends.map((n) => map.rooms[n].name) })),
      onblank: building && ((place) => (ctx.send("_add_room", place), ctx.set({ junction: null }))),
    }),
    junction != null ? junctionPanel(shown, edit, ctx) : building ? roomPanel(shown, ctx) : h("p.mk-quiet", "Tap a room to head for it, or a junction to change it."),
    h(".mk-row.mk-switches", end("Start", "start"), end("Goal", "goal"), edit.counter("Steps left", ["steps"], { min: 0 }),
      chip("Add and edit rooms", building, () => ctx.set({ building: !building, junction: null }), { icon: "plus" })),
    legend(),
  ];
});
