// Controls for the less common fields of a fight. Each is drawn only where the scenario has that field.
import { h } from "../../kit/dom.js";
import { button, chip, iconButton, menu, signed } from "../../kit/controls.js";
import { context } from "../../kit/widget.js";
import { capital } from "./traits.js";

const words = (name) => capital(name.replaceAll("_", " "));
const settings = (list) => context().shown.choices[list].map((value) => ({ value, label: words(value) }));
const labelled = (label, ...controls) => h(".mk-field", { role: "group", "aria-label": label }, h("span.mk-label", label), controls);

// A control has `draw(edit, path)`, and `badge(value)` for the few words that show it is set.
const flag = (label) => ({ shape: "flag", badge: () => label, draw: (edit, path) => edit.toggle(label, path) });

const count = (label, options) => ({
  shape: "count",
  badge: (value) => `${label}: ${options?.min == null ? signed(value) : value}`,
  draw: (edit, path) => edit.counter(label, path, options),
});

const one = (label, list, none) => ({
  shape: "menu",
  badge: (value) => `${label}: ${words(value)}`,
  draw: (edit, path) =>
    labelled(label, menu(label, [...(none ? [{ value: null, label: none }] : []), ...settings(list)], edit.get(path), (to) => edit.put(path, to))),
});

const adder = (label, list, onpick) => menu(label, [{ value: null, label: "Add…" }, ...list], null, (value) => value && onpick(value));

const some = (label, list) => ({
  shape: "table",
  badge: (values) => `${label}: ${values.map(words).join(", ")}`,
  draw: (edit, path) => labelled(label, h(".mk-row",
    edit.get(path).map((value, n) => chip(words(value), true, () => edit.drop([...path, n]))),
    adder(label, settings(list).filter(({ value }) => !edit.get(path).includes(value)), (value) => edit.add(path, value)))),
});

// A number for each of some Classes or Races. With `either`, one number can be for any of several.
const amounts = (label, { first, either, min }) => ({
  shape: "table",
  badge: (table) => `${label}: ${Object.entries(table).map(([who, amount]) => `${words(who)} ${signed(amount)}`).join(", ")}`,
  draw(edit, path) {
    const table = edit.get(path);
    const unused = settings("traits").filter(({ value }) => !(value in table));
    const widen = (who, also) => edit.put(path, Object.fromEntries(Object.entries(table).map(([key, n]) => [key === who ? `${who} or ${also}` : key, n])));
    return labelled(label, Object.keys(table).map((who) => h(".mk-row.mk-amount", { key: who }, h("b.mk-grow", words(who)),
      either && context().shown.entry.kind !== "quest.combat" &&
        menu(`${words(who)} or`, [{ value: null, label: "or…" }, ...unused], null, (also) => also && widen(who, also)),
      edit.counter(`${label}: ${words(who)}`, [...path, who], { caption: "", min }),
      iconButton("close", `Remove ${words(who)} from ${label}`, () => edit.drop([...path, who])))),
    h(".mk-row", adder(label, unused, (who) => edit.put([...path, who], first))));
  },
});

const numbers = (label, first) => ({
  shape: "table",
  badge: (values) => `${label}: ${values.map(signed).join(" ")}`,
  draw: (edit, path) => labelled(label, h(".mk-row",
    edit.get(path).map((_, n) => h(".mk-row.mk-amount", edit.counter(`${label} ${n + 1}`, [...path, n], { caption: "" }),
      iconButton("close", `Remove ${label} ${n + 1}`, () => edit.drop([...path, n])))),
    button("Add", () => edit.add(path, first), { icon: "plus", "aria-label": `Add to ${label}` }))),
});

// A list of things with fields of their own. `main` names those always in sight.
const parts = (label, noun, blank, main, badge) => ({
  shape: "list",
  badge,
  draw: (edit, path) => labelled(label, edit.get(path).map((part, n) => {
    const rest = fields(edit, [...path, n], ["name", ...main]);
    return h(".mk-part", { role: "group", "aria-label": `${noun} ${n + 1}` },
      h(".mk-row", "name" in part && edit.text("Name", [...path, n, "name"], { class: "mk-grow" }),
        main.map((name) => FIELDS[name].draw(edit, [...path, n, name])),
        iconButton("close", `Remove ${noun.toLowerCase()} ${n + 1}`, () => edit.drop([...path, n]))),
      folded("Who can use it, and more", rest));
  }), h(".mk-row", button(`Add ${/^[AEIOU]/.test(noun) ? "an" : "a"} ${noun.toLowerCase()}`, () => edit.add(path, blank), { icon: "plus" }))),
});

const FIELDS = {
  // Munchkins and their items
  items: parts("Items", "Item", { name: "Item", bonus: 1 }, ["bonus"]),
  bonus: count("Bonus"),
  berserk: count("Berserk discards", { min: 0 }),
  turning: count("Turning discards", { min: 0 }),
  escape_bonus: count("Run Away roll"),
  hireling: count("Hireling", { min: 0 }),
  curse_penalty: count("Curse penalty", { min: 0 }),
  armor_only: flag("Cursed: only armor counts"),
  escapes: flag("Has an automatic escape"),
  strength_from: { badge: (names) => `Strength from: ${names.join(", ")}` },
  berserk_bonus: { badge: (total) => `Berserk gave ${signed(total)}` },
  turning_bonus: { badge: (total) => `Turning gave ${signed(total)}` },
  sex: one("Sex", "sex", "Not set"),
  only: one("Only for", "traits", "Anyone"),
  never: one("Not for", "traits", "Nobody barred"),
  slot: one("Slot", "slot", "None"),
  fire: flag("Fire"),
  cheat: flag("Cheat!"),
  metallic: flag("Metallic"),
  extra: amounts("More for", { first: 1 }),
  // Monsters
  treasures: count("Treasures"),
  levels: count("Levels for a kill", { min: 0 }),
  mates: count("Mates", { min: 0 }),
  enhancers: parts("Enhancers", "Enhancer", { bonus: 5, treasures: 1 }, ["bonus", "treasures"]),
  against: amounts("Bonus against", { first: 4, either: true }),
  undead: flag("Undead"),
  level_only: flag("Only Levels count"),
  bonuses_only: flag("Only bonuses count"),
  fire_immune: flag("Immune to fire"),
  no_helper: flag("No helper allowed"),
  escape: one("Escape", "escape"),
  spares_up_to: count("Spares up to Level", { min: 0 }),
  chases: some("Chases even so", "traits"),
  toll: count("Running costs levels", { min: 0 }),
  fire_levels: count("Fire kill: more levels", { min: 0 }),
  unaided_levels: count("Unaided: more levels", { min: 0 }),
  extra_treasures: amounts("More Treasure for", { first: 1, min: 0 }),
  refuses: some("Won't fight", "traits"),
  gift: count("Treasure if it won't fight", { min: 0 }),
  removed: one("Out of the fight", "removed", "No"),
  dice: count("Its d6s", { min: 0 }),
  flee: count("Roll to flee", { min: 1 }),
  rolled: flag("Adds a d10"),
  boss: flag("The Boss"),
  squeamish: some("Ignores", "squeamish"),
  // The fight as a whole
  fire_boosts: numbers("Fire one-shots", 3),
  doubles: count("Doubles of the fighter", { min: 0 }),
  forced_help: flag("The helper was forced"),
  signs: parts("Room signs", "Sign", { who: "all", bonus: 1 }, ["who", "bonus"],
    (signs) => `Signs: ${signs.map(({ who, bonus }) => `${words(who)} ${signed(bonus)}`).join(", ")}`),
  who: one("For", "who"),
};

const RARE = ["bonuses_only", "fire_immune", "no_helper", "chases", "toll", "fire_levels", "unaided_levels", "extra_treasures", "refuses", "gift", "escape"];
const SHAPES = ["table", "flag", "count", "menu", "list"];

const known = (part, skip) => Object.keys(part ?? {}).filter((name) => name in FIELDS && !skip.includes(name));

const folded = (title, children) => children.length > 0 && h("details.mk-fold", h("summary", title), h(".mk-fold-body", children));

function grouped(edit, path, names) {
  return SHAPES.map((shape) => [shape, names.filter((name) => FIELDS[name].shape === shape)]).filter(([, group]) => group.length)
    .map(([shape, group]) => h(".mk-fields", { key: shape, class: `mk-as-${shape}` }, group.map((name) => FIELDS[name].draw(edit, [...path, name]))));
}

/** The controls for the part of the scenario at `path`, like with like, apart from those in `skip`. */
export function fields(edit, path, skip = []) {
  const names = known(edit.get(path), skip);
  const [usual, rare] = [false, true].map((wanted) => grouped(edit, path, names.filter((name) => RARE.includes(name) === wanted)));
  return [...usual, folded("Rarer powers", rare)].filter(Boolean);
}

/** What is set among the fields that are folded away. `part` has only the fields that differ from their default. */
export function badges(part, skip = []) {
  const texts = known(part, skip).map((name) => FIELDS[name].badge?.(part[name])).filter(Boolean);
  return texts.length > 0 && h("ul.mk-badges", texts.map((text) => h("li", text)));
}
