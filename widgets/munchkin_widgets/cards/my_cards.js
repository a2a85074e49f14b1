// The visitor's own cards, kept in their browser, and the choice between them and the practice deck.
import { h } from "../kit/dom.js";
import { choice } from "../kit/controls.js";
import { notes } from "../kit/pieces.js";
import { context, stored } from "../kit/widget.js";

const KEY = "my-cards";
const CHOICES = [{ value: "practice", label: "Practice deck" }, { value: "mine", label: "My cards" }, { value: "both", label: "Both" }];

/** The stored set, or null. */
export function keptCards() {
  const kept = stored("localStorage", KEY);
  return kept?.cards?.length ? kept : null;
}

/** Gives false if the browser's storage is full or switched off. */
export function keepCards(cards) {
  stored("localStorage", KEY, cards);
  return JSON.stringify(stored("localStorage", KEY)) === JSON.stringify(cards);
}

/** Draws Python's `CardChoice.to_dict()`. A tap sends `action` with the arguments of `CardChoice.pick`. */
export function cardChoice(state, action = "_pick_cards") {
  const { send } = context();
  const pick = (to) => send(action, { choice: to, kept: to === "practice" || state.given ? null : keptCards() });
  return h(".mk-stack", h(".mk-field", h("span.mk-label", "Cards"), choice("Cards", CHOICES, state.choice, pick)), notes(state.notes));
}
