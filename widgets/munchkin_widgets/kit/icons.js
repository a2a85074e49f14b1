// Our own line drawings, on a 24 by 24 grid. The static pictures use the same ones.
import ICONS from "munchkin_nb/core/drawing/icons.json";
import { h } from "./dom.js";

/** Add a widget's own drawings: name to SVG path. */
export const addIcons = (more) => Object.assign(ICONS, more);

export const iconPath = (name) => (Object.hasOwn(ICONS, name) ? ICONS[name] : ICONS.star);

export function icon(name) {
  return h("svg.mk-icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: iconPath(name) }));
}
