// Buttons, counters and choices. Each has a label, and works by keyboard.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { context } from "./widget.js";

export const signed = (n) => (n < 0 ? `−${-n}` : `+${n}`);
export const plural = (n, noun, many = `${noun}s`) => `${n} ${n === 1 ? noun : many}`;
/** [key, items] pairs, in the order of the keys' first items. */
export const grouped = (items, key) => [...new Set(items.map(key))].map((each) => [each, items.filter((item) => key(item) === each)]);

/** For a control on which each of a run of quick taps counts. On any other, a double tap counts once. */
export const REPEATS = { "data-repeats": true };

/** Options: `icon`, `primary`, `disabled`, `whyNot` (it stays tappable, and says why), and any attribute. */
export function button(label, onclick, { icon: name, primary, whyNot, class: more, ...attrs } = {}) {
  const ctx = context();
  const refusal = whyNot && { "aria-disabled": true, title: whyNot, onclick: () => ctx.dialog("Not now", h("p", whyNot)) };
  return h("button.mk-btn", { type: "button", onclick, class: [primary && "mk-primary", more].flat(), ...attrs, ...refusal },
    name && icon(name), label);
}

/** A button that calls an action with no arguments. */
export function tool(label, action, iconName, options) {
  const { send } = context();
  return button(label, () => send(action), { icon: iconName, ...options });
}

export const undoButton = (label = "Undo") => tool(label, "undo", "undo", { disabled: !context().trait("_undoable"), ...REPEATS });

export const field = (label, ...controls) => h(".mk-field", h("span.mk-label", label), controls);

export function iconButton(name, label, onclick, attrs = {}) {
  return h("button.mk-icon-btn", { type: "button", "aria-label": label, title: label, onclick, "data-removes": name === "close", ...attrs }, icon(name));
}

/** An on-or-off pill. */
export function chip(label, on, onclick, { icon: name, ...attrs } = {}) {
  return h("button.mk-chip", { type: "button", "aria-pressed": Boolean(on), onclick, ...attrs },
    (name || on) && icon(name ?? "check"), label);
}

/** A pill for something on the table, which a tap takes away. */
export function token(label, onremove, { name = label, ...attrs } = {}) {
  return h("button.mk-token", { type: "button", "aria-label": `Remove ${name}`, onclick: onremove, "data-removes": true, ...attrs }, label, icon("close"));
}

/** One of a few: `settings` is [{ value, label, icon }]. */
export function choice(label, settings, value, onpick) {
  return h(".mk-choice", { role: "group", "aria-label": label },
    settings.map((each) => h("button", { type: "button", "aria-pressed": each.value === value, onclick: () => onpick(each.value) },
      each.icon && icon(each.icon), each.label)));
}

/** One of many, with the same `settings` as `choice`. */
export function menu(label, settings, value, onpick) {
  const index = settings.findIndex((each) => each.value === value);
  return h("select.mk-input", { "aria-label": label, value: `${index}`, onchange: (e) => onpick(settings[e.target.value].value) },
    settings.map((each, n) => h("option", { value: n }, each.label)));
}

export function textField(label, value, onenter, attrs = {}) {
  return h("input.mk-input", { type: "text", "aria-label": label, placeholder: label, maxlength: 80, value: value ?? "",
    onchange: (event) => onenter(event.target.value), ...attrs });
}

// What isn't a number goes to Python as it was typed, to be refused there with a reason.
function typedNumber(text) {
  const tidy = text.trim().replace(/^[−–]/, "-").replace(/,(?=\d{3}\b)/g, "");
  return /^[+-]?\d+$/.test(tidy) ? Number(tidy) : text;
}

/** A number between − and +. Options: `big`, `step`, `caption`, and `min` and `max` for where the buttons stop. */
export function counter(label, value, onnudge, ontype, { big, step = 1, caption = label, min, max } = {}) {
  const arrows = (event) => {
    const by = { ArrowUp: step, ArrowDown: -step }[event.key];
    if (by) event.preventDefault(), onnudge(by);
  };
  return h(".mk-counter", { class: big && "mk-big" },
    caption && h("span.mk-label", caption),
    h(".mk-counter-row",
      iconButton("minus", `${label}: less`, () => onnudge(-step), { disabled: value <= min, ...REPEATS }),
      h("input", { type: "text", inputmode: min >= 0 ? "numeric" : null, "aria-label": label, value: `${value ?? ""}`,
        style: { width: `${Math.min(8, Math.max(2, `${value ?? ""}`.length)) + 0.6}ch` },
        onchange: (event) => ontype(typedNumber(event.target.value)), onkeydown: arrows,
        onfocus: (event) => event.target.select() }),
      iconButton("plus", `${label}: more`, () => onnudge(step), { disabled: value >= max, ...REPEATS })));
}

/** The counter for one of a `Form`'s `Count`s. */
export function count(label, name, options = {}) {
  const { shown, send } = context();
  const [min, max] = shown.ranges[name];
  return counter(label, shown.entry[name], (by) => send("_nudge", { name, by }), (value) => send("_type", { name, value }), { min, max, ...options });
}

/** The `settings` of a choice or a menu, from labels by value or from a list of words. */
export const labelled = (given) => (given.map ? given.map((value) => ({ value, label: `${value}`.replace(/^./, (c) => c.toUpperCase()) }))
  : Object.entries(given).map(([value, label]) => ({ value, label })));

/** A section that folds away. The browser keeps whether it is open. */
export function fold(title, children, { open, key = title } = {}) {
  return h("details.mk-fold", { key, open }, h("summary", title), h(".mk-fold-body", children));
}

/** The switches from Python's `switch_choices`. */
export function switches(list, onpick) {
  return h(".mk-row.mk-switches", list.map(({ name, title, value, settings }) =>
    field(title, (settings.length > 4 ? menu : choice)(title, settings, value, (to) => onpick(name, to)))));
}
