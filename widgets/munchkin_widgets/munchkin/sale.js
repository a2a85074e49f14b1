import { h } from "../kit/dom.js";
import { calculator } from "../kit/calculator.js";
import { REPEATS, button, field, iconButton } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { banner } from "../kit/pieces.js";

const PRICES = [100, 200, 300, 400, 500, 600, 800, 1000];

export default calculator("mk-sale", "coin", "Selling for levels", ({ entry, verdict }, edit) => [
  banner(verdict.headline, verdict.allowed ? "good" : "bad"),
  h(".mk-felt.mk-stall",
    h(".mk-seller", edit.counter("Your Level", ["level"], { big: true, min: 1 }), edit.toggle("Halfling", ["halfling"], { icon: "pie", class: "mk-green" })),
    h(".mk-wares", { role: "group", "aria-label": "Items for sale" },
      entry.items.map((_, n) => h(".mk-ware.mk-light",
        iconButton("close", `Keep item ${n + 1}`, () => edit.drop(["items", n])),
        icon("coin"), edit.counter(`Gold of item ${n + 1}`, ["items", n], { caption: "Gold", step: 100, min: 0 }))),
      !entry.items.length && h("p.mk-quiet", "Nothing for sale yet. Tap a price below."))),
  field("Add an item worth",
    h(".mk-prices", PRICES.map((gold) => button(gold.toLocaleString("en"), () => edit.add(["items"], gold), { "aria-label": `Add an item worth ${gold}`, ...REPEATS })))),
]);
