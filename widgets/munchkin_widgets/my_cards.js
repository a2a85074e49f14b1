// The choice between the practice deck and the visitor's own cards, which are kept in their browser.
import { h } from "./kit/dom.js";
import { choice, field } from "./kit/controls.js";
import { stored } from "./kit/keeping.js";
import { notes } from "./kit/pieces.js";
import { context } from "./kit/widget.js";

const CHOICES = [{ value: "practice", label: "Practice deck" }, { value: "mine", label: "My cards" }, { value: "both", label: "Both" }];

/** Draws Python's `CardChoice.to_dict()`. `which` is its place among the widget's `_choices`. */
export function cardChoice(state, which = 0) {
  const { send } = context();
  const pick = (to) => send("_pick_cards", { choice: to, which, kept: to === "practice" || state.given ? null : stored("localStorage", "my-cards") });
  return h(".mk-stack", field("Cards", choice("Cards", CHOICES, state.choice, pick)), notes(state.notes));
}
