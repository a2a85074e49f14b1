// Drill topics as pills, game by game.
import { h } from "../kit/dom.js";
import { chip, choice, grouped } from "../kit/controls.js";

/** `onpick(names)` gets the topics that would then be on. `badge(topic)` may add to a pill. */
export function topicPills(topics, onpick, badge) {
  const toggled = (topic) => topics.filter((each) => (each === topic) !== each.on).map(({ name }) => name);
  return h(".mk-row.mk-switches", grouped(topics, ({ game }) => game).map(([game, some]) =>
    h(".mk-field", h("span.mk-label", game), h(".mk-row", { role: "group", "aria-label": game }, some.map((topic) =>
      chip([topic.name, badge?.(topic)], topic.on, () => onpick(toggled(topic).length ? toggled(topic) : [topic.name])))))));
}

export function difficultyChoice({ difficulties, difficulty }, onpick) {
  return choice("Difficulty", difficulties.map((value) => ({ value, label: value[0].toUpperCase() + value.slice(1) })), difficulty, onpick);
}
