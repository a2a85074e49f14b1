import { h } from "./kit/dom.js";
import { button, choice, tool } from "./kit/controls.js";
import { handOfCards } from "./kit/hand.js";
import { card, heading } from "./kit/pieces.js";
import { widget } from "./kit/widget.js";

export default widget("mk-hand", (shown, { send }) => {
  const chosen = shown.cards.filter((face) => shown.selected.includes(face.id));
  const orders = shown.orders.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) }));
  return [
    h(".mk-head", heading("cards", shown.title), choice("Sort by", orders, shown.order, (by) => send("sort", { by }))),
    h(".mk-felt", handOfCards(shown.cards, { label: shown.title, selected: shown.selected, onpick: (face) => send("select", { card: face.id }) })),
    h(".mk-row",
      button(chosen.length === 1 ? `Play ${chosen[0].name}` : "Play", () => send("play"),
        { icon: "play", primary: true, disabled: !chosen.length || chosen.some((face) => face.why_not) }),
      tool("Take back", "undo", "undo", { disabled: !shown.played.length }),
      !chosen.length && h("span.mk-quiet", "Raised cards can be played. Tap a locked one to see why it can't.")),
    shown.played.length > 0 && h(".mk-row", { role: "group", "aria-label": "Played" }, h("span.mk-label", "Played"),
      shown.played.map((face) => card(face, { small: true, class: "mk-arriving" }))),
  ];
});
