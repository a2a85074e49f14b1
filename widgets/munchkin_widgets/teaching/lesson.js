import { h } from "../kit/dom.js";
import { button, choice, fold, tool } from "../kit/controls.js";
import { icon } from "../kit/icons.js";
import { heading } from "../kit/pieces.js";
import { widget } from "../kit/widget.js";
import { progressButtons } from "./progress.js";
import { followFocus, question } from "./question.js";

const LONG_TRAIL = 18;
const STATES = { right: "answered", wrong: "missed", open: "not tried" };

function trail(shown, send) {
  return h(".mk-trail-stops", { role: "group", "aria-label": "Exercises" }, shown.trail.map(({ topic, state }, place) =>
    h("button.mk-stop", { type: "button", class: `mk-is-${state}`, title: topic, "aria-label": `Exercise ${place + 1}, ${topic}: ${STATES[state]}`,
      "aria-current": place === shown.place && "step", onclick: () => send("go", { place }) },
    state === "open" ? place + 1 : icon(state === "right" ? "check" : "close"))));
}

function onward(shown, send) {
  const { place, trail: stops } = shown;
  const open = stops.findIndex(({ state }) => state !== "right");
  const go = (to) => () => send("go", { place: to });
  const again = !shown.marking.correct && button("Try again", go(place), { icon: "undo" });
  if (place + 1 < stops.length) return [button("Next", go(place + 1), { icon: "play", primary: true }), again];
  if (open >= 0) return [button(open === place ? "Try again" : `Back to exercise ${open + 1}`, go(open), { icon: "undo", primary: true })];
  const short = shown.paths && shown.path === "short";
  return [h("b.mk-done", icon("trophy"), short ? "You are ready for a first game." : "You have answered them all."),
    short && button("Go on to the full course", () => send("follow", { path: "full" }), { primary: true })];
}

export default widget("mk-lesson", (shown, ctx) => {
  const { send } = ctx;
  const paths = shown.paths && [{ value: "short", label: `First game (${shown.paths.short})` }, { value: "full", label: `Full course (${shown.paths.full})` }];
  const inCalculator = shown.visible && h(".mk-row", tool("Check", "_check_calculator", "check", { primary: true }),
    h("span.mk-quiet", "Set it in the calculator below, then check."));
  return [
    heading("book", shown.title, paths && progressButtons(ctx)),
    h(".mk-row", paths && choice("Path", paths, shown.path, (path) => send("follow", { path })),
      shown.trail.length > LONG_TRAIL ? fold(`Exercise ${shown.place + 1} of ${shown.trail.length}`, trail(shown, send), { key: "trail" }) : trail(shown, send)),
    h("p.mk-idea", icon("bulb"), h("span", paths && h("b", `${shown.trail[shown.place].topic}. `), shown.idea)),
    question(shown, ctx, shown.marking && onward(shown, send), inCalculator),
  ];
}, { drawn: followFocus });
