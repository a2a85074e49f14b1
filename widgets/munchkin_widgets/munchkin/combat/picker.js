// Searchable card faces, which take the place of the two sides while a card is chosen.
import { h } from "../../kit/dom.js";
import { button } from "../../kit/controls.js";
import { card } from "../../kit/pieces.js";
import { cardChoice } from "../../my_cards.js";

export function picker({ title, faces, unshown, taken, cards }, ctx) {
  const take = (face) => ctx.send("_take", { card: face.id });
  const close = () => ctx.send("_browse", { path: null });
  const keys = ({ key }) => (key === "Escape" ? close() : key === "Enter" && faces.length === 1 && take(faces[0]));
  const arrive = (input) => {
    input.scrollIntoView({ block: "nearest" });
    // On a phone the keyboard would cover the cards.
    if (matchMedia("(hover: hover)").matches) input.focus({ preventScroll: true });
  };
  return h(".mk-picker.mk-stack", { role: "group", "aria-label": "Card picker" },
    h(".mk-row", h("b.mk-grow", title), button(taken ? "Done" : "Back", close, { primary: Boolean(taken) })),
    h("input.mk-input", { type: "search", "aria-label": "Search the cards", placeholder: "A name, a number or any word", maxlength: 80,
      oninput: (event) => ctx.send("_search", { query: event.target.value }), onkeydown: keys, onmount: arrive }),
    h("p.mk-quiet", { role: "status" }, taken && h("b", `Added ${taken}. `), faces.length ? "Tap a card." : "No card fits that search.", unshown > 0 && ` Search to find ${unshown} more.`),
    faces.length > 0 && h(".mk-felt.mk-cards", faces.map((face) => card(face, { onclick: () => take(face) }))),
    cardChoice(cards));
}
