// The cheapest way to win this fight or to stop it, and what to equip or sell.
import { h } from "../../kit/dom.js";
import { button, chip, choice, iconButton } from "../../kit/controls.js";
import { icon } from "../../kit/icons.js";
import { card, steps } from "../../kit/pieces.js";
import { working } from "../../kit/slices.js";

const GOALS = [{ value: "win", label: "Win it" }, { value: "stop", label: "Stop it" }, { value: "gear", label: "Equip or sell" }];

export function advice({ advice: given, score }, ctx) {
  const ask = (goal, thief = false) => ctx.send("advise", { goal, thief, wait: false });
  if (!given) {
    const winning = score.tone === "good";
    return button(winning ? "How do I stop it?" : "How do I win it?", () => ask(winning ? "stop" : "win"), { icon: "bulb", class: "mk-ask" });
  }
  const { goal, thief, hand, headline, plans, assumes, slice } = given;
  return h(".mk-panel.mk-stack.mk-advice", { role: "group", "aria-label": "Advice", onmount: (el) => el.scrollIntoView({ block: "nearest" }) },
    h(".mk-advice-head", choice("Advice on", GOALS, goal, ask), iconButton("close", "Close the advice", () => ask(null))),
    h(".mk-row", { role: "group", "aria-label": "Your hand" },
      hand.map((face, place) => card(face, { small: true, key: place, "aria-label": `Remove ${face.name} from your hand`, "data-removes": true, onclick: () => ctx.send("_let_go", { place }) })),
      button(hand.length ? "Add" : "Add the cards that you hold", () => ctx.send("_browse", { path: ["hand"] }), { icon: "cards" }),
      goal === "stop" && chip("I am a Thief", thief, () => ask(goal, !thief), { icon: "dagger" })),
    h("p", { role: "status" }, icon("bulb"), " ", h("b", headline), working(ctx, slice)),
    plans.map((plan, n) => h(".mk-plan", n > 0 && h("span.mk-label", "Or"), steps(plan.steps),
      h(".mk-row", h("span.mk-quiet.mk-grow", plan.result), button("Do it", () => ctx.send("_follow", { plan: n }), { primary: n === 0 })))),
    assumes && h("p.mk-quiet", assumes));
}
