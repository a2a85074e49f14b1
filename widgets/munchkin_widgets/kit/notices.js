// @ts-check
// What a widget has to tell its user, above whatever it draws.
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @param {string} selector
 * @param {string} picture
 * @param {unknown} text
 * @param {unknown[]} buttons
 */
const notice = (selector, picture, text, ...buttons) =>
  text && h(selector, { role: picture === "warning" ? "alert" : "status" }, icon(picture), h("span", text), buttons);

/** @param {string} label @param {() => unknown} onclick */
const button = (label, onclick) => h("button.mk-btn", { type: "button", onclick }, label);

/** @param {() => unknown} onclick */
const dismiss = (onclick) =>
  h("button.mk-icon-btn", { type: "button", "aria-label": "Dismiss", onclick }, icon("close"));

/**
 * @param {any} model
 * @param {any} ctx
 * @param {{ down: boolean, full: boolean, cutShort: boolean }} state
 */
export function notices(model, ctx, { down, full, cutShort }) {
  const [error, word] = [model.get("error"), model.get("_notice")];
  const read = () => ctx.send("_dismiss");
  const missed = ctx.ui.missed && (down ? "That tap didn't count." : "A tap made while this was waiting didn't count.");
  const unkept = full && "This browser's storage is full or switched off, so a reload would lose this. Save it first.";
  return h(
    ".mk-notices",
    down &&
      notice(".mk-notice.mk-down", "warning", ["Waiting for the connection. This carries on by itself. ", missed]),
    !down && notice(".mk-notice", "bulb", missed),
    cutShort && notice(".mk-notice", "bulb", "The page was reloaded before your last tap was answered. Check it."),
    notice(".mk-error", "warning", error || ctx.shown.mistake, error && dismiss(read)),
    notice(
      ".mk-notice",
      "bulb",
      word.text,
      word.undo && model.get("_undoable") && button("Undo that", () => ctx.send("_step_back")),
      word.following ? button("Carry on here", read) : dismiss(read),
    ),
    notice(
      ".mk-notice.mk-unkept",
      "warning",
      model.get("_not_kept") || unkept,
      model.get("_unreadable") && button("Discard it", () => ctx.send("_overwrite")),
    ),
  );
}
