// Keeps a CardShelf in step with the browser's copy of the visitor's cards.
import { h } from "../kit/dom.js";
import { keepCards, keptCards } from "./my_cards.js";

const CHANGED = "munchkin-nb:my-cards";

export function mount(ctx) {
  const restore = () => ctx.shown.stored && ctx.send("_restore", { kept: keptCards() });
  const onThisPage = (event) => event.detail !== ctx.el && restore();
  const inAnotherTab = (event) => event.key === CHANGED && restore();
  if (ctx.shown.example && keptCards()) restore();
  window.addEventListener(CHANGED, onThisPage);
  window.addEventListener("storage", inAnotherTab);
  return () => {
    window.removeEventListener(CHANGED, onThisPage);
    window.removeEventListener("storage", inAnotherTab);
  };
}

export function keep({ cards }, ctx) {
  if (keepCards(cards)) return window.dispatchEvent(new CustomEvent(CHANGED, { detail: ctx.el }));
  ctx.dialog("Not kept", h("p", "This browser's storage is full or switched off, so other pages can't see this change. Download your cards before you leave."));
}
