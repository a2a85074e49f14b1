// Class and Race chips, for the calculator and the tracker.
import { h } from "../../kit/dom.js";
import { chip } from "../../kit/controls.js";

export const TRAIT_ICONS = { warrior: "sword", wizard: "hat", thief: "dagger", cleric: "sun", elf: "leaf", dwarf: "axe", halfling: "pie" };
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

/** `traits` is from Python's `by_field`. `ontoggle` gets a Class, a Race, "super_munchkin" or "half_breed". */
export function traitChips(traits, munchkin, ontoggle) {
  const group = (label, colour, names, held, doubler, doublerLabel) => h(".mk-traits", { role: "group", "aria-label": label, class: colour },
    names.map((name) => chip(capital(name), held.includes(name), () => ontoggle(name), { icon: TRAIT_ICONS[name] })),
    held.length > 0 && doubler in munchkin && chip(doublerLabel, munchkin[doubler], () => ontoggle(doubler), { icon: munchkin[doubler] ? "check" : "plus", class: "mk-doubler" }));
  return [
    group("Class", "mk-purple", traits.classes, munchkin.classes, "super_munchkin", "Super Munchkin"),
    group("Race", "mk-green", traits.races, munchkin.races, "half_breed", "Half-Breed"),
  ];
}
