// One of the lab's answers, from Python's `answer_data`.
import { h } from "../kit/dom.js";
import { fold } from "../kit/controls.js";
import { banner, cite } from "../kit/pieces.js";
import { chart } from "./charts.js";

export function answer({ headline, assumes, charts, columns, rows, more, rules }, onpick) {
  return h(".mk-stack.mk-answer",
    banner(headline),
    h(".mk-charts", charts.map((each) => chart(each, onpick))),
    h("p.mk-quiet", assumes, " ", rules.map((each) => cite(each.rule))),
    fold("The table", [
      h(".mk-sheet", { tabindex: 0, role: "region", "aria-label": "The table" },
        h("table.mk-data", h("thead", h("tr", columns.map((name) => h("th", { scope: "col" }, name)))),
          h("tbody", rows.map((row) => h("tr", row.map((cell) => h("td", cell))))))),
      more > 0 && h("p.mk-quiet", `The CSV has ${more} more rows.`)]));
}
