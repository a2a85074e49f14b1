import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { button, iconButton } from "../kit/controls.js";
import { banner, number, odds } from "../kit/pieces.js";

export default calculator("mk-lead", "shield", "How safe is my lead?", ({ entry, verdict }, edit) => {
  const safe = number(verdict.holds) >= 0.5;
  const pile = ({ swing }, n) => h(".mk-pile.mk-light", { role: "group", "aria-label": `Pile ${n + 1}`, class: swing ? "mk-red" : "mk-grey" },
    h(".mk-pile-head", h("b.mk-grow", swing ? "Hostile" : "Harmless"),
      iconButton("close", `Remove pile ${n + 1}`, () => edit.drop(["unseen", n]))),
    edit.counter(`Swing of pile ${n + 1}`, ["unseen", n, "swing"], { caption: "Costs you", min: 0 }),
    edit.counter(`Copies in pile ${n + 1}`, ["unseen", n, "copies"], { caption: "Copies", min: 0 }));
  return [
    banner(verdict.headline, safe ? "good" : "bad"),
    odds("Still a win, if rivals play all they hold", verdict.holds, safe ? "green" : "red"),
    h(".mk-row.mk-standing", edit.counter("Your lead", ["margin"], { big: true }), edit.counter("Cards rivals hold", ["held"], { big: true, min: 0 }),
      edit.toggle("A Warrior is fighting", ["warrior"], { icon: "sword", class: "mk-blue" })),
    h(".mk-felt.mk-stack", h("span.mk-label", "The cards you haven't seen, in hands and decks"), h(".mk-piles", entry.unseen.map(pile)),
      h(".mk-row", button("Add a pile", () => edit.add(["unseen"], { swing: 1, copies: 1 }), { icon: "plus" }))),
  ];
});
