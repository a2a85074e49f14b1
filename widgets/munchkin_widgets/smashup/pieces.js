// A Smash Up base with all that stands on it, from Python's `base_view`.
import { h } from "../kit/dom.js";
import { REPEATS, button, plural } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { SEAT_COLOURS, card, cite, number, percent } from "../kit/pieces.js";

export const seatClass = (seat) => `mk-${SEAT_COLOURS[seat]}`;

const amount = (fraction, noun) => (fraction.includes("/") ? `${+number(fraction).toFixed(2)} ${noun}s on average` : plural(Number(fraction), noun));

function badges(minion) {
  return h(".mk-su-badges", minion.tags.map((tag) => h("span", tag)),
    minion.risk && h("span.mk-su-danger", { title: "Its number for the Hippogriff's die, and its chance of being destroyed" },
      icon("die"), minion.die && `${minion.die}: `, percent(minion.risk)),
    minion.doomed && h("span.mk-su-danger", { title: "The Dragon destroys it when the turn ends" }, icon("fire"), "Burns"));
}

/** Why a minion has the power that it has, and what it does. */
export function minionFacts(minion) {
  return [h("span", h("b", `Power ${minion.face.corner}`), minion.changed && ` = ${minion.why}`),
    minion.monster && h("span.mk-quiet", { class: minion.cancelled && "mk-su-cancelled" }, minion.face.text),
    minion.monster && h("span.mk-quiet", icon("chest"), ` ${minion.face.right} `, cite(minion.rule, { short: true }))];
}

function minionCard(minion, { compact, selected, targets, onpick }) {
  const label = [minion.called, `power ${minion.face.corner}`, ...minion.tags].join(", ");
  const told = minion.monster && !compact;
  return h(".mk-su-minion", { key: minion.id, class: told && "mk-su-told" },
    card(minion.face, { small: true, selected: selected === minion.id, legal: targets?.includes(minion.id), class: "mk-arriving",
      "aria-label": label, title: `${label}: ${minion.why}`, onclick: () => onpick(minion) }),
    h(".mk-stack.mk-su-facts", told && minionFacts(minion), badges(minion)));
}

function meter(base) {
  const whole = Math.max(base.needed, base.have, 1);
  return h(".mk-su-meter", { role: "img", "aria-label": `${base.have} power of ${base.needed}` },
    base.seats.map((seat, n) => h("i", { class: seatClass(n), style: { width: `${(100 * seat.power) / whole}%` } })));
}

function baseCard(base, compact) {
  return h(".mk-su-card.mk-light", { class: !base.missing && "mk-su-ready" },
    h(".mk-su-break", { title: base.why }, h("b", base.needed), h("span", "breakpoint")),
    h(".mk-head.mk-su-name", h(".mk-title", base.name),
      h(".mk-row.mk-su-prizes", h("span", { role: "img", "aria-label": `VP for first, second and third: ${base.vp.join(", ")}` }, base.vp.map((vp) => h("b", vp))),
        h("span", icon("chest"), compact ? ` ${base.treasures}` : ` ${plural(base.treasures, "treasure")}`))),
    h(".mk-su-progress.mk-result", meter(base),
      h("p", { role: "status" }, h("span", `${base.have} of ${base.needed}`),
        h("b", base.missing ? `${base.missing} ${compact ? "to go" : "more needed"}` : [icon("check"), compact ? " Ready" : " Ready to score"]))),
    !compact && h("p.mk-su-small", `Breakpoint ${base.needed} = ${base.why}.`),
    base.text && h("p.mk-su-small", h("i", base.text), cite(base.rule, { short: true })));
}

function prospects(seat, compact) {
  const certain = seat.vp.length === 1;
  const vp = seat.vp.map(([points, chance]) => h("span", { title: chance }, h("b", `${points} VP`), !certain && ` ${percent(chance)}`));
  return h(".mk-row.mk-su-prospects.mk-result", vp,
    !compact && seat.treasures !== "0" && h("span", { title: seat.treasures }, icon("chest"), ` ${amount(seat.treasures, "treasure")}`),
    !compact && seat.discards !== "0" && h("span", { title: seat.discards }, icon("crown"), ` ${amount(seat.discards, "discard")}`));
}

/**
 * Options: `onpick(minion)`, `selected` (an id), `targets` (ids that stand out), `compact`, and what to draw in its
 * place: `guardTools`, `seatTools(seat)`, `inspector(minion)` under the selected one, and `foot`.
 */
export function baseInPlay(base, options) {
  const { compact, selected, guardTools, seatTools, inspector, foot, key } = options;
  const held = (seat) => base.minions.filter((minion) => minion.controller === seat);
  const cards = (seat) => h(".mk-row.mk-su-minions", held(seat).map((minion) => minionCard(minion, options)));
  const inspected = (seat) => inspector && held(seat).filter((minion) => minion.id === selected).map(inspector);
  return h("section.mk-stack.mk-su-base", { key, "aria-label": base.name, class: compact && "mk-su-compact" },
    baseCard(base, compact),
    (!compact || held(null).length > 0) && h(".mk-stack.mk-su-lane.mk-brown", { role: "group", "aria-label": "Uncontrolled monsters" },
      h(".mk-head", h("span.mk-su-who", icon("monster"), compact ? "Uncontrolled" : "Uncontrolled monsters"), guardTools), cards(null), inspected(null)),
    !compact && h("span.mk-label", "Each player's power, and what they would get if it scored now"),
    h(".mk-su-lanes", { class: base.seats.length === 3 && "mk-su-three" }, base.seats.map((seat, n) => (!compact || held(n).length > 0) && [
      h(".mk-stack.mk-su-lane", { key: n, class: seatClass(n), role: "group", "aria-label": `${seat.name}'s minions` },
        h(".mk-head", h("span.mk-su-who", seat.name, h("b", seat.power)), prospects(seat, compact)), cards(n), seatTools?.(n)),
      inspected(n)])),
    !compact && base.minions.some((minion) => minion.risk) &&
      h("p.mk-quiet", icon("die"), " A red badge marks the Hippogriff's prey: its number on the die, then its chance of being destroyed."),
    foot);
}

/** One tap adds a minion of that power. */
export function minionButtons(name, onadd) {
  return h(".mk-su-adders", h("span.mk-label", "Add"),
    [1, 2, 3, 4, 5].map((power) => button(power, () => onadd(power), { "aria-label": `Add a minion of power ${power} for ${name}`, ...REPEATS })));
}

/** The eight monsters to choose from, from Python's `monster_choices`. */
export function monsterPicker(faces, onpick) {
  return h(".mk-cards.mk-su-picker", { role: "group", "aria-label": "Choose a monster" },
    faces.map((face) => card(face, { small: true, onclick: () => onpick(face.name), "aria-label": `Add ${face.name}` })));
}

export const seatChoices = (seats) => seats.map(({ name }, value) => ({ value, label: name }));

/** The options of `baseInPlay` by which a tap on a minion opens its inspector, and a second tap shuts it. */
export const inspecting = (ctx) => ({ selected: ctx.ui.selected, onpick: ({ id }) => ctx.set({ selected: ctx.ui.selected === id ? null : id }) });
