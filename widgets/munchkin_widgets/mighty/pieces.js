// What the Mighty Monsters widgets share.
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { card } from "../kit/pieces.js";

/** A card that leads with its number, as the colour and the number are all that matter. */
export function munchkinCard(face, { class: more, ...options } = {}) {
  const why = face.why_not && `. Can't be played: ${face.why_not}`;
  return card({ ...face, name: face.name.split(" ")[0] }, { class: ["mk-munchkin-card", more], "aria-label": face.name + (why || ""), title: face.name, ...options });
}

export const emptyPlace = (text) => h(".mk-empty-place", text);

/** The whole deck, a row a colour and a column a number. `cell(name)` gives a card's tag, state and attributes. */
export function deckGrid(label, suits, cell) {
  return h(".mk-deck-grid", { role: "group", "aria-label": label }, suits.map((suit) =>
    h(".mk-deck-row", { class: `mk-${suit.colour}` }, h("span.mk-deck-suit", icon(suit.icon), suit.name),
      suit.numbers.map((number) => {
        const { tag = "span", state, ...attrs } = cell(`${suit.name} ${number}`);
        return h(`${tag}.mk-deck-cell`, { "data-state": state, style: { "--number": number }, ...attrs }, number);
      }))));
}

/** A slot for each Defeat that a player can take. Those past `before` are marked as new. */
export function defeatCards(count, limit, before = count) {
  return h("span.mk-defeats", { role: "img", "aria-label": `Defeats: ${count} of ${limit}` },
    Array.from({ length: limit }, (_, n) =>
      n < count ? h("span.mk-defeat", { class: n >= before && "mk-new mk-arriving" }, icon("skull")) : h("span.mk-no-defeat")));
}
