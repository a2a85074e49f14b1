// A learner's progress lives in their browser. Every lesson and drill, in every tab, follows the one copy.
import { h } from "../kit/dom.js";
import { button } from "../kit/controls.js";
import { openButton } from "../kit/files.js";
import { stored } from "../kit/widget.js";

const CHANGED = "munchkin-progress";

export const keepsProgress = {
  mount(ctx) {
    const recall = (event) => event?.detail !== ctx && ctx.send("_recall", { kept: stored("localStorage", "progress") });
    const elsewhere = (event) => event.key?.endsWith(":progress") && recall();
    recall();
    addEventListener(CHANGED, recall);
    addEventListener("storage", elsewhere);
    return () => (removeEventListener(CHANGED, recall), removeEventListener("storage", elsewhere));
  },
  events: {
    progress({ progress }, ctx) {
      stored("localStorage", "progress", progress);
      dispatchEvent(new CustomEvent(CHANGED, { detail: ctx }));
    },
  },
};

export function progressButtons(ctx) {
  const forget = () => {
    const yes = h("button.mk-btn.mk-primary", { onclick: () => (ctx.send("_forget"), dialog.close()) }, "Forget it all");
    const dialog = ctx.dialog("Start afresh?", h("p", "This forgets every lesson and drill that you have answered in this browser."), yes);
  };
  return [
    button("Export", () => ctx.send("_export"), { icon: "download" }),
    openButton("Import", "_import", ".json"),
    button("Forget", forget, { icon: "clear" }),
  ];
}
