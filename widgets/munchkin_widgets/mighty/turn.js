import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { chip, choice } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { banner } from "../kit/pieces.js";
import { deckGrid, emptyPlace, munchkinCard } from "./pieces.js";

const PLACES = [{ value: "hold", label: "The hand" }, { value: "put_on_top", label: "The pile" }];

function picker({ suits, entry }, ctx) {
  const place = ctx.ui.place ?? "hold";
  return h(".mk-panel.mk-stack",
    h(".mk-row", h("span.mk-label", "Tap cards to change"), choice("Tap cards to change", PLACES, place, (to) => ctx.set({ place: to })),
      chip("First turn of a round", entry.opening, () => ctx.send("_toggle_opening"))),
    deckGrid("The deck", suits, (id) => {
      const state = id === entry.top ? "top" : entry.hand.includes(id) ? "held" : null;
      return { tag: "button", type: "button", state, "aria-label": id, "aria-pressed": state === (place === "hold" ? "held" : "top"),
        onclick: () => ctx.send(place, { card: id }) };
    }));
}

export default calculator("mk-mighty mk-mighty-turn", "cards", "Mighty Monsters: a turn", (shown, edit, ctx) => {
  const { verdict } = shown;
  const asked = shown.hand.find((face) => face.id === ctx.ui.asked);
  return [
    h(".mk-felt.mk-row.mk-turn",
      h(".mk-place", h("span.mk-label", "The pile"), h(".mk-cards", shown.top ? munchkinCard(shown.top, { class: "mk-arriving" }) : emptyPlace("No pile")),
        shown.wanted && h("span.mk-quiet", `Wants ${shown.wanted}`)),
      shown.aside && h(".mk-place", h("span.mk-label", "Set aside"), h(".mk-cards", munchkinCard(shown.aside))),
      h(".mk-place.mk-held", h("span.mk-label", "The hand"),
        h(".mk-cards", { role: "group", "aria-label": "The hand" },
          shown.hand.map((face) => munchkinCard(face, { legal: !face.why_not, onclick: () => ctx.set({ asked: face.id }) })),
          !shown.hand.length && emptyPlace("Pick cards below")),
        h("p.mk-quiet", { role: "status" }, asked && [icon(asked.why_not ? "lock" : "check"), ` ${asked.name}: `, asked.why_not || "It may be played."]))),
    banner(verdict.headline, verdict.takes_pile ? "bad" : verdict.playable.length ? "good" : "even"),
    picker(shown, ctx),
  ];
});
