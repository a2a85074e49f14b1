// DungeonMap's edit mode: the panels for a room, a junction and the map's problems.
import { h } from "../kit/dom.js";
import { button, chip, choice, counter, iconButton, menu, textField } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { HEADINGS, SIGN_ICONS, dungeon, junctionFields } from "./dungeon.js";

const title = (word) => word[0].toUpperCase() + word.slice(1);
const none = { value: null, label: "None" };
const SEARCH = [none, ...[-2, -1, 0, 1, 2].map((value) => ({ value, label: `${value > 0 ? "+" : ""}${value}`.replace("-", "−") }))];
const ARROWS = [none, ...Object.keys(HEADINGS).map((value) => ({ value, label: title(value) }))];
const DRAWS = [none, { value: "monster", label: "Monster" }, { value: "dxm", label: "DxM card" }];

export const field = (label, ...controls) => h(".mk-field", h("span.mk-label", label), controls);
const tally = (label, value, put, options) => counter(label, value, (by) => put(value + by), put, options);

function signFields({ signs }, put) {
  const unused = Object.keys(SIGN_ICONS).filter((who) => !signs.some((sign) => sign.who === who));
  return field("Class and Race signs",
    signs.map((sign, n) => h(".mk-row", icon(SIGN_ICONS[sign.who]), h("span.mk-grow", title(sign.who)),
      tally(`${title(sign.who)} sign`, sign.bonus, (bonus) => put({ signs: signs.with(n, { ...sign, bonus }) }), { caption: "" }),
      iconButton("close", `Remove the ${sign.who} sign`, () => put({ signs: signs.toSpliced(n, 1) })))),
    menu("Add a sign", [{ value: null, label: "Add a sign…" }, ...unused.map((value) => ({ value, label: title(value) }))], null,
      (who) => put({ signs: [...signs, { who, bonus: 1 }] })));
}

function automonsterFields({ automonster: own }, put) {
  const change = (fields) => put({ automonster: { ...own, ...fields } });
  return own && h(".mk-row", textField("Automonster's name", own.name, (name) => change({ name })),
    tally("Level", own.level, (level) => change({ level }), { min: 1 }), tally("Treasures", own.treasures, (treasures) => change({ treasures }), { min: 0 }));
}

function roomPanel(shown, n, edit, ctx) {
  const room = shown.map.rooms[n];
  const put = (fields) => edit("set_room", { room: n, fields });
  const outside = Object.keys(HEADINGS).filter((way) => room.openings.includes(way) ||
    !shown.map.rooms.some(({ x, y }) => x === room.x + HEADINGS[way][0] && y === room.y + HEADINGS[way][1]));
  const opening = (way) => chip(title(way), room.openings.includes(way),
    () => put({ openings: room.openings.includes(way) ? room.openings.filter((each) => each !== way) : [...room.openings, way] }));
  return h(".mk-panel.mk-stack", { key: `room ${n}` },
    textField("Room name", room.name, (name) => put({ name })),
    h(".mk-row", chip("Entrance", room.entrance, () => put({ entrance: !room.entrance })),
      chip("Automonster", room.automonster, () => put({ automonster: room.automonster ? null : { level: 4 } }))),
    automonsterFields(room, put),
    field("Search sign", choice("Search sign", SEARCH, room.search, (search) => put({ search }))),
    field("Monsters' arrow", choice("Monsters' arrow", ARROWS, room.arrow, (arrow) => put({ arrow }))),
    field("On opening, draw", choice("On opening, draw", DRAWS, room.opening, (deck) => put({ opening: deck }))),
    signFields(room, put),
    field("Special rule", menu("Special rule", [none, ...Object.entries(shown.specials).map(([value, label]) => ({ value, label }))], room.special, (special) => put({ special }))),
    outside.length > 0 && field("Openings off the board", h(".mk-row", outside.map(opening))),
    textField("Other text on the tile", room.note, (note) => put({ note }), { maxlength: 300 }),
    menu("Practice tile", [{ value: null, label: "Use a practice tile…" }, ...shown.tiles.map((value) => ({ value, label: value }))], null, (tile) => edit("lay_tile", { room: n, tile })),
    button("Remove this room", () => (edit("remove_room", { room: n }), ctx.set({ room: null })), { icon: "clear" }));
}

function junctionPanel({ rooms }, junction, edit, ctx) {
  return h(".mk-panel.mk-stack", h("b", junction.ends.map((end) => rooms[end].name).join(" and ")),
    junctionFields(junction, (name, value) => edit("set_junction", { junction: junction.n, fields: { [name]: value } })),
    button("Remove this junction", () => (edit("remove_junction", { junction: junction.n }), ctx.set({ junction: null })), { icon: "clear" }));
}

function seedPanel(ctx) {
  const { seed = 1, size = 24 } = ctx.ui;
  return h(".mk-panel.mk-stack", h("p", "Tap a room or a junction to change it, or a + to add one."),
    field("Or start from a seed", h(".mk-row", tally("Seed", seed, (to) => ctx.set({ seed: to }), { min: 0 }),
      tally("Rooms", size, (to) => ctx.set({ size: to }), { min: 2, max: 24 }))),
    button("Make a dungeon", () => ctx.send("generate", { seed, rooms: size }), { icon: "die" }),
    button("Start from an empty table", () => ctx.send("clear"), { icon: "clear" }));
}

function check({ problems }, edit) {
  if (!problems.length) return h("p.mk-note.mk-sound", { role: "status" }, icon("check"), h("span", "This map is ready: one Entrance, and a way to every room."));
  return h(".mk-stack", { role: "status" }, problems.slice(0, 5).map(({ text, path }) => h("p.mk-note.mk-problem", icon("warning"), h("span.mk-grow", text),
    path[0] === "junctions" && button("Remove it", () => edit("remove_junction", { junction: path[1] })))),
  problems.length > 5 && h("p.mk-quiet", `And ${problems.length - 5} more.`));
}

export function editor(shown, ctx) {
  const { map } = shown;
  const edit = (change, details) => ctx.send("_edit", { change, ...details });
  const { room, junction } = ctx.ui;
  return [
    check(shown, edit),
    h(".mk-beside",
      dungeon(map, {
        room, junction,
        onroom: (n) => ctx.set({ room: n === room ? null : n, junction: null }),
        onjunction: (n) => ctx.set({ junction: n === junction ? null : n, room: null }),
        ongap: (rooms) => (edit("join", { rooms }), ctx.set({ junction: map.junctions.length, room: null })),
        onblank: (place) => (edit("add_room", place), ctx.set({ room: map.rooms.length, junction: null })),
      }),
      map.rooms[room] ? roomPanel(shown, room, edit, ctx) : map.junctions[junction] ? junctionPanel(map, map.junctions[junction], edit, ctx) : seedPanel(ctx)),
  ];
}
