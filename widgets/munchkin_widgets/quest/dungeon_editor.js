// DungeonMap's edit mode: the panels for a room, a junction and the map's problems.
import { h } from "../kit/dom.js";
import { button, chip, choice, counter, field, iconButton, menu, textField, tool } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { HEADINGS, SIGN_ICONS, dungeon, edit, junctionPanel, picker } from "./dungeon.js";
import { SIGNS } from "./search_table.js";

const title = (word) => word[0].toUpperCase() + word.slice(1);
const none = { value: null, label: "None" };
const DRAWS = [none, { value: "monster", label: "Monster" }, { value: "dxm", label: "DxM card" }];

const titled = (words) => words.map((value) => ({ value, label: title(value) }));
const choose = (label, ...rest) => field(label, choice(label, ...rest));

/** `put(value)` takes a function of the present value, which is asked as the tap is sent, so that quick taps all count. */
const tally = (label, value, put, options) => counter(label, value, (by) => put((now) => now + by), (to) => put(() => to), options);

function signFields({ signs }, put, change) {
  const unused = Object.keys(SIGN_ICONS).filter((who) => !signs.some((sign) => sign.who === who));
  return field("Class and Race signs",
    signs.map(({ who, bonus }, n) => h(".mk-row", icon(SIGN_ICONS[who]), h("span.mk-grow", title(who)),
      tally(`${title(who)} sign`, bonus, (to) => change((room) => ({ signs: room.signs.with(n, { who, bonus: to(room.signs[n].bonus) }) })), { caption: "" }),
      iconButton("close", `Remove the ${who} sign`, () => put({ signs: signs.toSpliced(n, 1) })))),
    picker("Add a sign", titled(unused), (who) => put({ signs: [...signs, { who, bonus: 1 }] })));
}

function automonsterFields({ automonster: own }, change) {
  const put = (name) => (to) => change(({ automonster }) => ({ automonster: { ...automonster, [name]: to(automonster[name]) } }));
  return own && h(".mk-row", textField("Automonster's name", own.name, (name) => put("name")(() => name)),
    tally("Level", own.level, put("level"), { min: 1 }), tally("Treasures", own.treasures, put("treasures"), { min: 0 }));
}

function roomPanel(shown, n, ctx) {
  const room = shown.map.rooms[n];
  const change = (fieldsOf) => ctx.send("_edit", () => ({ change: "set_room", room: n, fields: fieldsOf(ctx.shown.map.rooms[n]) }));
  const put = (fields) => change(() => fields);
  const outside = Object.keys(HEADINGS).filter((way) => room.openings.includes(way) ||
    !shown.map.rooms.some(({ x, y }) => x === room.x + HEADINGS[way][0] && y === room.y + HEADINGS[way][1]));
  const opening = (way) => chip(title(way), room.openings.includes(way),
    () => put({ openings: room.openings.includes(way) ? room.openings.filter((each) => each !== way) : [...room.openings, way] }));
  return h(".mk-panel.mk-stack", { key: `room ${n}` },
    textField("Room name", room.name, (name) => put({ name })),
    h(".mk-row", chip("Entrance", room.entrance, () => put({ entrance: !room.entrance })),
      chip("Automonster", room.automonster, () => put({ automonster: room.automonster ? null : { level: 4 } }))),
    automonsterFields(room, change),
    choose("Search sign", SIGNS, room.search, (search) => put({ search })),
    choose("Monsters' arrow", [none, ...titled(Object.keys(HEADINGS))], room.arrow, (arrow) => put({ arrow })),
    choose("On opening, draw", DRAWS, room.opening, (deck) => put({ opening: deck })),
    signFields(room, put, change),
    field("Special rule", menu("Special rule", [none, ...Object.entries(shown.specials).map(([value, label]) => ({ value, label }))], room.special, (special) => put({ special }))),
    outside.length > 0 && field("Openings off the board", h(".mk-row", outside.map(opening))),
    textField("Other text on the tile", room.note, (note) => put({ note }), { maxlength: 300 }),
    picker("Practice tile", shown.tiles, (tile) => edit(ctx, "lay_tile", { room: n, tile }), "Use a practice tile…"),
    button("Remove this room", () => (edit(ctx, "remove_room", { room: n }), ctx.set({ room: null })), { icon: "clear" }));
}

function seedPanel(ctx) {
  const { seed = 1, size = 24 } = ctx.ui;
  return h(".mk-panel.mk-stack", h("p", "Tap a room or a junction to change it, or a + to add one."),
    field("Or start from a seed", h(".mk-row", tally("Seed", seed, (to) => ctx.set({ seed: to(Number(seed) || 0) }), { min: 0 }),
      tally("Rooms", size, (to) => ctx.set({ size: to(Number(size) || 0) }), { min: 2, max: 24 }))),
    button("Make a dungeon", () => ctx.send("generate", { seed, rooms: size }), { icon: "die" }),
    tool("Start from an empty table", "clear", "clear"));
}

function check({ problems }, ctx) {
  if (!problems.length) return h("p.mk-note.mk-sound", { role: "status" }, icon("check"), h("span", "This map is ready: one Entrance, and a way to every room."));
  return h(".mk-stack", { role: "status" }, problems.slice(0, 5).map(({ text, path }) => h("p.mk-note.mk-problem", icon("warning"), h("span.mk-grow", text),
    path[0] === "junctions" && button("Remove it", () => edit(ctx, "remove_junction", { junction: path[1] })))),
  problems.length > 5 && h("p.mk-quiet", `And ${problems.length - 5} more.`));
}

export function editor(shown, ctx) {
  const { map } = shown;
  const { room, junction } = ctx.ui;
  const pick = (picked) => (ctx.set({ room: null, junction: null, ...picked }), ctx.reveal(".mk-beside > .mk-panel > *"));
  return [
    check(shown, ctx),
    h(".mk-beside",
      dungeon(map, {
        room, junction,
        onroom: (n) => pick(n !== room && { room: n }),
        onjunction: (n) => pick(n !== junction && { junction: n }),
        ongap: (rooms) => (edit(ctx, "join", { rooms }), pick({ junction: map.junctions.length })),
        onblank: (place) => (edit(ctx, "add_room", place), pick({ room: map.rooms.length })),
      }),
      map.rooms[room] ? roomPanel(shown, room, ctx) : map.junctions[junction] ? junctionPanel(ctx, junction, ".mk-stack") : seedPanel(ctx)),
  ];
}
