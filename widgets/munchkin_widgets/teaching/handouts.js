import { h } from "../kit/dom.js";
import { button, choice, count, fold, labelled, tool } from "../kit/controls.js";
import { store, stored } from "../kit/keeping.js";
import { widget } from "../kit/widget.js";
import { difficultyChoice, topicPills } from "./topics.js";

const KINDS = [{ value: true, label: "Reference sheet", icon: "scroll" }, { value: false, label: "Worksheets", icon: "book" }];

// Names are sent as their field is left. Until then, the tab holds them against a reload.
const DRAFT = ["sessionStorage", "handout-names:{page}"];
const sendNames = (ctx, value) => ctx.send("_type", { name: "names", value }).then(() => stored(...DRAFT) === value && store(...DRAFT, null));
const mount = (ctx) => void (stored(...DRAFT) !== null && sendNames(ctx, stored(...DRAFT)));

function worksheetOrder({ entry, unused }, ctx) {
  return [
    h(".mk-row.mk-switches", count("Students", "students"), count("Questions", "questions"), count("Set number", "seed"), difficultyChoice(ctx)),
    unused.length > 0 && h("p.mk-note", h("span", `There are more names than students, so no sheet is made for ${unused.join(", ")}.`)),
    fold("Topics", topicPills(ctx)),
    fold("Put names on the sheets", h("textarea.mk-input", { rows: 4, "aria-label": "Students' names", placeholder: "One name a line", value: [entry.names].flat().join("\n"),
      oninput: ({ target }) => store(...DRAFT, target.value), onchange: ({ target }) => sendNames(ctx, target.value) })),
  ];
}

// Python answers only after the edits before this tap, and the frame is loaded afresh with what it then shows.
async function print(ctx) {
  if (!(await ctx.send("_ready"))) return;
  const frame = ctx.el.querySelector("iframe");
  frame.onload = () => ((frame.onload = null), frame.contentWindow.print());
  frame.srcdoc = ctx.shown.html;
}

export default widget("mk-handouts", (shown, ctx) => {
  const { ruleset } = shown.entry;
  const turn = (value) => ctx.send("_assign", { name: "ruleset", value });
  return [
    h(".mk-head",
      choice("Handout", KINDS, Boolean(ruleset), (reference) => turn(reference ? ruleset ?? "classic" : null)),
      h(".mk-row", button("Print", () => print(ctx), { icon: "print", primary: true }), tool("Download", "_save_file", "download"))),
    ruleset ? choice("Game", labelled(shown.games), ruleset, turn) : worksheetOrder(shown, ctx),
    // The frame runs no script. It keeps our origin only so that Print can reach it.
    h(".mk-felt", h("iframe", { title: shown.title, sandbox: "allow-same-origin allow-modals", srcdoc: shown.html })),
  ];
}, { mount });
