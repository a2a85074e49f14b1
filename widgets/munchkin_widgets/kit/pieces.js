// Cards, dice, odds and citations.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { context } from "./widget.js";

export const SEAT_COLOURS = ["blue", "red", "green", "yellow", "purple", "teal"];

/** A `Face`. With `onclick` it is a button. Options: `small`, `selected`, `legal`, and any attribute. */
export function card(face, { small, selected, legal, onclick, class: more, ...attrs } = {}) {
  const words = [face.name, face.corner, face.kind, face.text, face.left, face.right, face.why_not && `Can't be played: ${face.why_not}`];
  const label = words.filter(Boolean).join(". ");
  const role = onclick ? { type: "button", onclick, "aria-pressed": selected } : { role: "img" };
  const classes = [`mk-${face.colour}`, small && "mk-small", legal && "mk-legal", face.why_not && "mk-barred",
    face.text?.length > 70 && "mk-wordy", more];
  return h(`${onclick ? "button" : "div"}.mk-card`, { key: face.id, "aria-label": label, title: label, class: classes.flat(), ...role, ...attrs },
    h("span.mk-card-head", face.corner && h("b", face.corner), h("span", face.name)),
    h("span.mk-card-art", icon(face.icon)),
    face.kind && h("span.mk-card-kind", face.kind),
    !small && face.text && h("span.mk-card-text", face.text),
    !small && (face.left || face.right) && h("span.mk-card-foot", h("span", face.left), h("span", face.right)),
    face.why_not && h("span.mk-card-lock", icon("lock")));
}

/** A face-down card or deck. */
export function cardBack(label, { icon: name = "cards", colour = "brown", count, small = true } = {}) {
  return h(".mk-card.mk-back", { role: "img", "aria-label": count == null ? label : `${label}: ${count}`, class: [`mk-${colour}`, small && "mk-small"] },
    icon(name), h("span", label), count != null && h("b", count));
}

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** A die showing `face`, or "?" for null. It tumbles each time `roll` changes. */
export function die(face, { roll, sides = 6, small } = {}) {
  const pips = sides === 6 && PIPS[face];
  const outline = sides === 6 ? h("rect", { x: 2, y: 2, width: 44, height: 44, rx: 10 }) : h("path", { d: "M24 1 46 18v13L24 47 2 31V18z" });
  return h("svg.mk-die", { key: roll, viewBox: "0 0 48 48", role: "img", "aria-label": face ? `Die showing ${face}` : "Die, not rolled",
    class: [roll && "mk-rolling", small && "mk-small"] }, outline,
    pips ? pips.map((n) => h("circle", { cx: 13 + (n % 3) * 11, cy: 13 + Math.floor(n / 3) * 11, r: 4 })) : h("text", { x: 24, y: 32 }, face ?? "?"));
}

/** A fraction from Python, such as "5/12", as a number. */
export function number(fraction) {
  const [top, bottom = 1] = `${fraction}`.split("/").map(Number);
  return top / bottom;
}

export function percent(fraction) {
  const value = number(fraction) * 100;
  return value > 0 && value < 0.05 ? "<0.1%" : value >= 99.95 && value < 100 ? ">99.9%" : `${+value.toFixed(1)}%`;
}

/** A labelled bar for a chance, with its exact fraction where that is short enough to read. */
export function odds(label, fraction, colour = "teal") {
  return h(".mk-odds", { class: `mk-${colour}` }, h("span", label),
    h("b", /^\d{1,6}\/\d{1,6}$/.test(fraction) && h("small", `${fraction} `), percent(fraction)),
    h(".mk-bar", h("i", { style: { width: `${number(fraction) * 100}%` } })));
}

/** A figure with its icon and caption. */
export function stat(name, value, caption) {
  return h("span.mk-stat", icon(name), h("b", value), caption && h("span", caption));
}

export function ruleText(rule) {
  return [h("p", rule.text),
    h("p.mk-quiet", `Section: ${rule.section}. Stands on ${rule.stands_on}${rule.ruling ? ` (ruling ${rule.ruling})` : ""}.`,
      rule.switch && " Tables differ on this, so it has a switch.", " ", h("code", rule.id))];
}

/** A link that opens a rule. Python sends the entry for every `"rule": id` in what it shows. */
export function cite(id, { short } = {}) {
  const ctx = context();
  const rule = id && ctx.shown.cited[id];
  return rule && h("button.mk-cite", { type: "button", "aria-label": `Rule: ${rule.title}`, title: id,
    onclick: () => ctx.dialog(rule.title, ruleText(rule)) }, icon("book"), !short && rule.title);
}

export function steps(list) {
  return h("ol.mk-steps", list.map((step, n) => h("li", h("span", step.text), " ", cite(step.rule, { short: step.rule === list[n - 1]?.rule }))));
}

export const notes = (list) => list.map((note) => h("p.mk-note", icon("bulb"), h("span", note)));

/** The result, large. `tone` is "good", "bad" or "even", and has an icon as well as a colour. */
export function banner(text, tone = "even", ...more) {
  return h(".mk-banner", { role: "status", class: `mk-${tone}` },
    icon({ good: "trophy", bad: "skull", even: "scroll" }[tone]), h("div", h(".mk-title", text), more));
}

export function heading(name, title, ...tools) {
  return h(".mk-head", h(".mk-title", icon(name), title), h(".mk-row.mk-tools", tools));
}
