import { h } from "./kit/dom.js";
import { icon } from "./kit/icons.js";
import { visitLink } from "./kit/calculator.js";
import { store, stored } from "./kit/keeping.js";
import { siteBase, widget } from "./kit/widget.js";

const IN_USE = ["localStorage", "table-in-use:{page}"];

function mount(ctx) {
  if (siteBase() && stored(...IN_USE)) ctx.chore("_lay_table");
  ctx.ui.visible = ctx.shown.visible;
}

function drawn(ctx) {
  const { visible } = ctx.shown;
  if (visible === ctx.ui.visible) return;
  ctx.ui.visible = visible;
  if (visible === "table") store(...IN_USE, true);
  // The table can start a fight from far down the page.
  if (ctx.el.getBoundingClientRect().top < 0) ctx.el.scrollIntoView({ block: "start" });
}

function draw({ tabs, visible }, ctx) {
  const tab = ({ name, label, game, icon: picture }) => h("button.mk-tab", {
    type: "button", "aria-pressed": name === visible, class: game && "mk-minor",
    onclick: () => (ctx.set({ all: false }), ctx.send("choose", { tab: name })),
  }, icon(picture), h("b", label), game && h("small", game));
  // A phone shows the two that a game night lives in, and the rest on request.
  const minor = tabs.find(({ name, game }) => game && name === visible);
  return h(".mk-tabs", { role: "group", "aria-label": "Calculators", class: ctx.ui.all && "mk-all" },
    tabs.filter(({ game }) => !game).map(tab),
    h("button.mk-tab.mk-others", { type: "button", "aria-expanded": Boolean(ctx.ui.all), class: minor && "mk-current",
      onclick: () => ctx.set({ all: !ctx.ui.all }) }, icon(minor?.icon ?? "die"), h("b", `${minor?.label ?? "Others"} ▾`)),
    tabs.filter(({ game }) => game).map(tab));
}

export default widget("mk-calculators", draw, { mount, drawn, visit: visitLink });
