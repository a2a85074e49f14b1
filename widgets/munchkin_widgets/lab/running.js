// @ts-check
// The size of a run, its progress and its answer, from running.py.
import { button, count, tool } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { answer } from "./answers/answer.js";

/** Cancel never takes Run's place, so that a second tap can't end the run. @param {any} ctx @param {string} label */
export function run(ctx, label) {
  const { running, done, planned, status } = ctx.shown;
  const start = async () => ctx.set({ awaited: await ctx.send("start") });
  const progress = [
    h("progress", { "aria-label": "Games played", max: planned, value: done }),
    h("span.mk-quiet", `${done} of ${planned}`),
    tool("Cancel", "cancel", "close"),
  ];
  const go = button("Run", start, /** @type {any} */ ({ icon: "play", primary: true, disabled: running }));
  return [
    h(".mk-row.mk-switches", count(label, "games", { step: 100 }), count("Seed", "seed")),
    h(".mk-launch", go, running && progress),
    h("p.mk-quiet", { role: "status" }, status || "Press Run to have bots play it out."),
    // A screen reader would otherwise read out every provisional answer.
    ctx.shown.answer && h(".mk-played", { "aria-busy": running }, answer(ctx.shown.answer)),
  ];
}

/** Brings a run's first answer into sight. @param {any} ctx */
export function followRun(ctx) {
  if (!ctx.ui.awaited || !ctx.shown.answer) return;
  ctx.ui.awaited = false;
  ctx.reveal(".mk-played .mk-banner");
}
