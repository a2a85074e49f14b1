// Drill topics as pills, game by game.
import { h } from "../kit/dom.js";
import { chip, choice, field, grouped, labelled } from "../kit/controls.js";

/** `badge(name)` may add to a pill. */
export function topicPills({ shown, send }, badge) {
  return h(".mk-row.mk-switches", grouped(shown.topics, ({ game }) => game).map(([game, some]) =>
    field(game, h(".mk-row", { role: "group", "aria-label": game }, some.map(({ name, on }) =>
      chip([name, badge?.(name)], on, () => send("_toggle", { topic: name })))))));
}

export function difficultyChoice({ shown, send }) {
  return choice("Difficulty", labelled(shown.difficulties), shown.difficulty, (value) => send("_assign", { name: "difficulty", value }));
}
