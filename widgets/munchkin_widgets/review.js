// @ts-check
// A game's review: the graph, the moments, and the steps through its positions. The table is drawn below it.
import { button, menu, REPEATS, tool } from "./kit/controls.js";
import { h } from "./kit/dom.js";
import { fileButton, sendFile } from "./kit/files.js";
import { icon } from "./kit/icons.js";
import { heading, steps } from "./kit/pieces.js";
import { working } from "./kit/slices.js";
import { widget } from "./kit/widget.js";
import { chart } from "./lab/answers/charts.js";

/** @typedef {{ move: number, turn: number, kind: string, what: string, why: object[] }} Moment */
/** @type {Record<string, { label: string, icon: string, colour: string }>} */
const KINDS = {
  luck: { label: "Luck", icon: "die", colour: "teal" },
  decision: { label: "Decision", icon: "cards", colour: "purple" },
  mistake: { label: "Mistake", icon: "warning", colour: "red" },
};

/** @param {any} shown @param {any} ctx */
function progress({ stage, progress: done, slice, headline }, ctx) {
  return [
    h("p.mk-verdict", { role: "status", "aria-busy": Boolean(slice) }, headline),
    h(
      ".mk-row.mk-progress",
      h("span.mk-quiet", slice ? `${stage}…` : stage ? "Stopped part of the way." : "The review is done."),
      stage && h("progress", { "aria-label": "The review's progress", value: done }),
      stage && (slice ? tool("Cancel", "cancel", "close") : tool("Carry on", "start", "play")),
      working(ctx, slice),
    ),
  ];
}

/** @param {any} shown @param {any} ctx */
function overview({ graph, moments, move, stage }, ctx) {
  /** @param {Moment} moment */
  const listed = ({ move: to, turn, kind, what }) => {
    const onclick = () => ctx.send("_go", { move: to }).then(() => ctx.reveal(".mk-position"));
    return h(
      "button.mk-moment",
      { key: `${to}/${kind}`, type: "button", class: `mk-${KINDS[kind].colour}`, "aria-current": to === move, onclick },
      h("b", icon(KINDS[kind].icon), ` Turn ${turn} · ${KINDS[kind].label}`),
      what,
    );
  };
  const pins = graph?.pins.map((/** @type {{ x: number, kind: string }} */ { x, kind }) => ({ x, ...KINDS[kind] }));
  const none = stage ? "Turning points and mistakes are listed here." : "No clear turning point or mistake was found.";
  return h(
    ".mk-answer.mk-overview",
    graph
      ? chart({ ...graph, pins }, (/** @type {number} */ turn) => ctx.send("_go_to_point", { turn }))
      : h("p.mk-chart.mk-quiet", stage ? "The graph is on its way." : "There is too little here for a graph."),
    h(
      ".mk-moments",
      { role: "group", "aria-label": "Turning points and mistakes" },
      moments.length ? moments.map(listed) : h("p.mk-quiet", none),
    ),
  );
}

/** @param {any} shown @param {any} ctx */
function position({ moments, move, turn, last, over, choice }, ctx) {
  /** @param {string} label @param {string} name @param {number} by @param {boolean} turns */
  const step = (label, name, by, turns) =>
    button(
      label,
      () => ctx.send("step", { by, turns }),
      /** @type {any} */ ({ "aria-label": name, title: name, disabled: by < 0 ? move === 0 : last, ...REPEATS }),
    );
  /** @param {Moment} moment */
  const told = ({ kind, what, why }) =>
    h(".mk-told", { class: `mk-${KINDS[kind].colour}` }, h("b", icon(KINDS[kind].icon), " ", what), steps(why));
  return h(
    ".mk-stack.mk-position",
    h(
      ".mk-row.mk-stepper",
      step("«", "The turn before", -1, true),
      step("‹", "The position before", -1, false),
      h("b", turn ? `Turn ${turn}` : "Setting up"),
      step("›", "The next position", 1, false),
      step("»", "The next turn", 1, true),
      tool("Play on from here", "play_on", "play", { primary: true, disabled: last && over }),
    ),
    h(
      ".mk-stack.mk-here",
      { role: "status" },
      moments.filter((/** @type {Moment} */ each) => each.move === move).map(told),
      choice && h("p", choice),
    ),
  );
}

/** @param {any} shown @param {any} ctx */
function draw(shown, ctx) {
  const title = `Review of ${shown.title}`;
  if (shown.playing) {
    const cards = shown.over ? "The cards and dice to come are the same." : "The hidden cards are dealt afresh.";
    const back = () => ctx.send("_go", { move: shown.move });
    return [
      heading("chart", title, button("Back to the review", back, /** @type {any} */ ({ icon: "undo" }))),
      h("p.mk-quiet", `You are playing on in a copy, so the game itself stays as it was. ${cards}`),
    ];
  }
  const seats = [...shown.names.entries()].map(([value, name]) => ({ value, label: `As ${name} saw it` }));
  /** @param {File} file */
  const open = (file) => sendFile(ctx, "_open_file", file);
  return [
    heading(
      "chart",
      title,
      shown.over && menu("Player", seats, shown.seat, (/** @type {number} */ seat) => ctx.send("_pick_seat", { seat })),
      fileButton("Open a save", open, { accept: ".json" }),
    ),
    progress(shown, ctx),
    overview(shown, ctx),
    h("p.mk-quiet", shown.assumes),
    position(shown, ctx),
  ];
}

export default widget("mk-game-review", draw);
