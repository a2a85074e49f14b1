// The buttons for a learner's progress.
import { h } from "../kit/dom.js";
import { button } from "../kit/controls.js";
import { saveAndOpen } from "../kit/files.js";

export function progressButtons(ctx) {
  const forget = () => {
    const yes = h("button.mk-btn.mk-primary", { onclick: () => (ctx.send("_forget"), dialog.close()) }, "Forget it all");
    const dialog = ctx.dialog("Start afresh?", h("p", "This forgets every lesson and drill that you have answered in this browser."), yes);
  };
  return [
    saveAndOpen({ save: "Export", open: "Import" }),
    button("Forget", forget, { icon: "clear" }),
  ];
}
