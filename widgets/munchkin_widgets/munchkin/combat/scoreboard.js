// The two totals with the result between them, as the calculator and the game table show a fight.
import { h } from "../../kit/dom.js";
import { icon } from "../../kit/icons.js";

function total(side, { label, strength, picture, dice }) {
  return h(`.mk-total.mk-${side}`, icon(picture),
    h("div", h("span.mk-label", label), h("b", { key: strength }, `${strength}`.replace("-", "−")), dice && h("small", dice)));
}

/** `score` comes from Python's `scoreboard`. */
export function scoreboard(score, ...foot) {
  const [ours, theirs] = [score.munchkins, score.monsters].map(({ strength }) => Math.max(strength, 0));
  return h(".mk-score.mk-dark", { role: "status", class: `mk-${score.tone}` },
    total("ours", score.munchkins),
    h(".mk-outcome.mk-result", h("b", icon({ good: "trophy", bad: "skull", even: "die" }[score.tone]), score.result), h("span", score.detail)),
    total("theirs", score.monsters),
    h(".mk-tug", { style: { "--share": `${ours + theirs ? (100 * ours) / (ours + theirs) : 50}%` } }),
    foot);
}
