// One of the lab's answers, from Python's `answer_data`.
import { h } from "../../kit/dom.js";
import { banner, cite } from "../../kit/pieces.js";
import { context } from "../../kit/widget.js";
import { chart } from "./charts.js";

// Its hundreds of cells are drawn only while it is open, so that they don't slow a slider down.
function table({ columns, rows, more }) {
  const ctx = context();
  return h("details.mk-fold", { key: "table", ontoggle: (event) => ctx.set({ tableOpen: event.target.open }) },
    h("summary", "The table"),
    ctx.ui.tableOpen && h(".mk-fold-body",
      h(".mk-sheet", { tabindex: 0, role: "region", "aria-label": "The table" },
        h("table.mk-data", h("thead", h("tr", columns.map((name) => h("th", { scope: "col" }, name)))),
          h("tbody", rows.map((row) => h("tr", row.map((cell) => h("td", cell))))))),
      more > 0 && h("p.mk-quiet", `The CSV has ${more} more rows.`)));
}

export function answer(data, onpick) {
  return h(".mk-stack.mk-answer",
    banner(data.headline),
    h(".mk-charts", data.charts.map((each) => chart(each, onpick))),
    h("p.mk-quiet", data.assumes, " ", data.rules.map((each) => cite(each.rule))),
    table(data));
}
