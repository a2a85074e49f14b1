import { h } from "../kit/dom.js";
import { button, choice, field, tool, undoButton } from "../kit/controls.js";
import { saveAndOpen } from "../kit/files.js";
import { cite, die, heading } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { dieOrder, dungeon, legend, lookAt, picker, roomNotes, stepTokens } from "./dungeon.js";
import { editor } from "./dungeon_editor.js";
import { TOKENS } from "./search_table.js";

const MODES = [{ value: false, label: "Walk", icon: "boot" }, { value: true, label: "Edit", icon: "map" }];

function turnPanel({ walk, map }, ctx) {
  return h(".mk-panel.mk-stack",
    h(".mk-row", h(".mk-grow", stepTokens(walk.steps)), map.trail && die(map.trail.roll, { sides: 10, roll: map.trail.key })),
    h(".mk-told", { role: "status" }, walk.told.length
      ? walk.told.map((step) => h("p", step.text, " ", cite(step.rule, { short: true })))
      : h("p", "Tap a room with a gold rim to walk there.")),
    h(".mk-row", tool("Monster Turn", "monster_turn", "monster", { primary: true }),
      picker("Enter a real d10", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10], (roll) => ctx.send("monster_turn", { roll }), "My d10…")),
    dieOrder(walk.order));
}

function roomPanel({ map, walk, bestiary }, n, ctx) {
  const room = map.rooms[n];
  const send = (action, more) => ctx.send(action, { room: room.name, ...more });
  const locked = map.junctions.some((each) => each.type === "locked" && !each.unlocked && each.ends.includes(n));
  return h(".mk-panel.mk-stack", roomNotes(map, n, n !== walk.room),
    !room.entrance && field("Token", choice("Token", TOKENS, room.token, (token) => send("set_token", { token }))),
    h(".mk-row", !room.entrance && picker("Add a monster", bestiary, (name) => send("add_monster", { name })),
      map.pieces.some((piece) => piece.monster && piece.room === n) && button("Remove monsters", () => send("remove_monsters"), { icon: "clear" }),
      locked && button("Use a key", () => send("unlock"), { icon: "key" })));
}

function walking(shown, ctx) {
  const { map, walk } = shown;
  const looking = map.rooms[ctx.ui.room] ? ctx.ui.room : null;
  const onroom = (n) => (map.rooms[n].cost == null ? lookAt(ctx, { room: n }) : (ctx.send("walk", { room: map.rooms[n].name }), ctx.set({ room: null })));
  return h(".mk-beside", dungeon(map, { onroom, room: looking }), h(".mk-stack", turnPanel(shown, ctx), roomPanel(shown, looking ?? walk.room, ctx)));
}

const playing = () => document.querySelector(".mk-quest")?.scrollIntoView({ block: "start" });

export default widget("mk-dungeon-map", (shown, ctx) => {
  const mode = (on) => (ctx.send("_assign", { name: "editing", value: on }), ctx.set({ room: null, junction: null }));
  const whyNot = shown.barred;
  return [
    heading("map", "The dungeon", undoButton(), saveAndOpen({ save: "Save map", open: "Open map", accept: ".json,.toml" })),
    h(".mk-row", choice("Mode", MODES, !shown.walk, (on) => (!on && whyNot ? ctx.dialog("Not yet", h("p", whyNot)) : mode(on))),
      shown.can_play && tool("Play on this map", "_play", "play", { primary: true, whyNot })),
    shown.walk && shown.problems.length > 0 && h("p.mk-note.mk-problem", shown.problems[0].text),
    shown.walk ? walking(shown, ctx) : editor(shown, ctx),
    legend({ arrows: true }),
  ];
}, { events: { playing } });
