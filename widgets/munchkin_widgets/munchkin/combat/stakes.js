// What a win pays and what a loss costs, from Python's `stakes`.
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";
import { odds, percent } from "../../kit/pieces.js";
import { capital } from "./traits.js";

const COLOURS = { win: "green", draw: "yellow", lose: "red" };

/** The gist in one line, for under the totals where the rest is out of sight. */
export function gist({ rewards, costs, escapes }, tone) {
  const parts = tone === "bad" ? [...costs, ...escapes.map(({ label, chance }) => `${label} ${percent(chance)}`)] : rewards.map(({ text }) => text);
  return h("p.mk-gist.mk-result", { "aria-hidden": true }, parts.join(" · "));
}

export function stakes({ chances, rewards, costs, escapes }, tone) {
  const line = (name, text) => h("p.mk-stat", icon(name), h("span", text));
  return [
    chances.length > 0 && h(".mk-stake", h("span.mk-label", "The dice decide"), chances.map(({ name, chance }) => odds(capital(name), chance, COLOURS[name]))),
    h(".mk-stake.mk-result", { class: tone === "good" && "mk-due" }, h("span.mk-label", tone === "good" ? "The win pays" : "A win would pay"),
      rewards.map((reward) => line(reward.icon, reward.text))),
    costs.length + escapes.length > 0 && h(".mk-stake.mk-result", { class: tone === "bad" && "mk-due" },
      h("span.mk-label", costs.length ? "Losing costs" : tone === "bad" ? "Run Away!" : "If it comes to running"),
      costs.map((text) => line("skull", text)), escapes.map(({ label, chance }) => odds(label, chance))),
  ];
}
