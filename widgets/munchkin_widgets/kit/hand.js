// A hand of cards, as the Hand widget and the game tables draw it.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { card, cite } from "./pieces.js";

/** `active` is false while it is someone else's move: no card then stands out. */
export function handOfCards(faces, { selected = [], onpick, active = true, small, label = "Your hand" }) {
  const barred = faces.filter((face) => selected.includes(face.id) && face.why_not);
  return h(".mk-stack",
    h(".mk-cards", { role: "group", "aria-label": label },
      faces.map((face) => card(face, { small, legal: active && !face.why_not, selected: selected.includes(face.id), onclick: () => onpick(face) })),
      !faces.length && h("p.mk-quiet", "No cards.")),
    h(".mk-why", { role: "status" }, barred.map((face) =>
      h("p.mk-note", icon("lock"), h("span", h("b", `${face.name}: `), face.why_not, " ", cite(face.rule))))));
}
