import { h } from "../kit/dom.js";
import { button, choice, counter, fold } from "../kit/controls.js";
import { widget } from "../kit/widget.js";
import { difficultyChoice, topicPills } from "./topics.js";

const KINDS = [{ value: true, label: "Reference sheet", icon: "scroll" }, { value: false, label: "Worksheets", icon: "book" }];

function worksheetOrder(shown, send) {
  const order = (changes) => send("worksheets", changes);
  const names = Array.isArray(shown.students) ? shown.students : [];
  const count = (label, field, value) => counter(label, value, (by) => order({ [field]: value + by }), (to) => order({ [field]: to }), { min: 1 });
  const named = ({ target }) => {
    const typed = target.value.split("\n").map((name) => name.trim()).filter(Boolean);
    order({ students: typed.length ? typed : names.length || shown.students });
  };
  return [
    h(".mk-row.mk-switches", count("Students", "students", names.length || shown.students), count("Questions", "questions", shown.questions),
      count("Set number", "seed", shown.seed), difficultyChoice(shown, (difficulty) => order({ difficulty }))),
    fold("Topics", topicPills(shown.topics, (topics) => order({ topics }))),
    fold("Put names on the sheets", h("textarea.mk-input", { rows: 4, "aria-label": "Students' names", placeholder: "One name a line", value: names.join("\n"), onchange: named })),
  ];
}

export default widget("mk-handouts", (shown, { send, el }) => {
  const games = Object.entries(shown.games).map(([value, label]) => ({ value, label }));
  return [
    h(".mk-head",
      choice("Handout", KINDS, Boolean(shown.ruleset), (reference) => (reference ? send("reference", { ruleset: "classic" }) : send("worksheets"))),
      h(".mk-row", button("Print", () => el.querySelector("iframe").contentWindow.print(), { icon: "print", primary: true }),
        button("Download", () => send("_save_file"), { icon: "download" }))),
    shown.ruleset ? choice("Game", games, shown.ruleset, (ruleset) => send("reference", { ruleset })) : worksheetOrder(shown, send),
    // The frame runs no script. It keeps our origin only so that Print can reach it.
    h(".mk-felt", h("iframe", { title: shown.title, sandbox: "allow-same-origin allow-modals", srcdoc: shown.html })),
  ];
});
