// Our own line drawings, on a 24 by 24 grid.
import { h } from "./dom.js";

const ring = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const ICONS = {
  monster: "M5 10 3 3l6 3h6l6-3-2 7v6a5 5 0 0 1-5 5h-4a5 5 0 0 1-5-5zM8 10l2.5 1.5M16 10l-2.5 1.5M8 15h8l-1.5 2.5L12 15l-2.5 2.5z",
  skull: `M8 21v-4a8 8 0 1 1 8 0v4zM12 18v3${ring(9, 11, 1.4)}${ring(15, 11, 1.4)}`,
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-2.5L12 21l-3.5-2.5zM9.5 9v2M14.5 9v2",
  dragon: "M4 21c0-6 1-10 4-13L6 3l6 4 2-3 1 4 7 3-1 3h-6l4 3-6 .5V21zM12.5 10.5h.1",
  crown: "M4 19 2.5 7 8 11l4-7 4 7 5.5-4L20 19zM4 16h16",
  munchkin: "M6 12a6 6 0 0 1 12 0v3a6 6 0 0 1-12 0zM6 12h12M6.5 9.5C3 9 2 6 3 3c1 2.5 3 3.5 5.5 4M17.5 9.5C21 9 22 6 21 3c-1 2.5-3 3.5-5.5 4M10 15h.1M14 15h.1M10.5 18h3",
  person: `${ring(12, 8, 4)}M4 21a8 6 0 0 1 16 0z`,
  bot: "M5 8h14v12H5zM12 8V4h2M2 13v3M22 13v3M9 12v1.5M15 12v1.5M9.5 17h5",
  sword: "M21 3v4L10 17l-3-3L17 3zM5 12l7 7M8 16l-5 5",
  axe: "M4 21 17 4M11 6c2-3 5-4 7-4 0 3 1 4 4 5-1 3-3 5-6 6 0-3-2-6-5-7z",
  dagger: "M12 22l-2.5-5V9h5v8zM6 9h12M12 9V3M10.5 3h3",
  bow: "M5 3c9 0 16 7 16 16L5 3M4 20 19 5M15 5h4v4M4 16h4v4",
  hat: "M6 17 13 2l1 6 4 9zM2 19c3-2.5 17-2.5 20 0-3 2.5-17 2.5-20 0M11.5 12h.1",
  sun: `${ring(12, 12, 4.5)}M12 2v2.5M12 19.5V22M2 12h2.5M19.5 12H22M5 5l1.7 1.7M17.3 17.3 19 19M5 19l1.7-1.7M17.3 6.7 19 5`,
  leaf: "M5 18C3 9 10 4 21 3c0 11-5 18-14 16zM3 21 15 9",
  pie: "M3 14a9 7 0 0 1 18 0zM4 14l2 6h12l2-6M9 10v1M12 9.5v1M15 10v1",
  flower: `${ring(12, 9, 2)}M10 6a2.5 2.5 0 1 1 4 0 2.5 2.5 0 1 1 1.5 4 2.5 2.5 0 1 1-3.5 2.5A2.5 2.5 0 1 1 8.5 10 2.5 2.5 0 1 1 10 6M12 14v8M12 20c2 0 4-1 5-3`,
  helmet: "M4 20v-8a8 8 0 0 1 16 0v8l-5 1v-6l2-1v-3H7v3l2 1v6zM12 4v11",
  armor: "M8 3a4 3 0 0 0 8 0l5 3-2 5-2-1v9l-5 2-5-2v-9l-2 1-2-5zM12 9v8",
  boot: "M6 3h8v10l7 3v5H5v-6zM6 7h8M5 18h16",
  shield: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z",
  ring: `${ring(12, 15, 6)}M12 9 8.5 5 10 3h4l1.5 2z`,
  potion: "M9 2h6M10 2v7l-5 9a2.5 2.5 0 0 0 2 4h10a2.5 2.5 0 0 0 2-4l-5-9V2M7 15h10",
  scroll: "M7 17V5a2 2 0 0 1 2-2h11a2 2 0 0 1 0 4h-2v12a2 2 0 0 1-2 2H5a2 2 0 0 1 0-4h9v2M10.5 8h4M10.5 12h4",
  curse: "M14 2 4 14h7l-1 8 10-12h-7z",
  fire: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-7 1 1 2 2 2 3 2-2 2.5-5 2-9z",
  chest: "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h7M14 12h7M10 10h4v5h-4z",
  coin: `${ring(12, 12, 9)}M12 7l3.5 5-3.5 5-3.5-5z`,
  level: "M12 3l8 9h-4.5v9h-7v-9H4z",
  star: "M12 2.5l3 6.3 6.5.9-4.8 4.7 1.2 6.8-5.9-3.3-5.9 3.3 1.2-6.8L2.5 9.7 9 8.8z",
  heart: "M12 21C5 16 2.5 12 2.5 8.5A5 5 0 0 1 12 6.5a5 5 0 0 1 9.5 2C21.5 12 19 16 12 21z",
  trophy: "M7 3h10v7a5 5 0 0 1-10 0zM7 5H3c0 4 1 6 4 6M17 5h4c0 4-1 6-4 6M12 15v6M8 21h8",
  door: "M5 21V10a7 7 0 0 1 14 0v11zM3 21h18M15 13v1.5M10 4v17",
  key: `${ring(7.5, 16.5, 4.5)}M11 13 21 3M17 7l3 3M14 10l2 2`,
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  castle: "M4 21V4h3.5v3h3V4h3v3h3V4H20v17zM9.5 21v-4a2.5 2.5 0 0 1 5 0v4",
  map: "M3 6l6-3 6 3 6-3v15l-6 3-6-3-6 3zM9 3v15M15 6v15",
  run: `${ring(15.5, 4.5, 2)}M6 10l4-2.5 4 1.5 2 3h4M13 9l-3 6 4 2.5V22M10 15l-2 3H3`,
  die: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 8h.1M12 12h.1M16 16h.1M16 8h.1M8 16h.1",
  cards: "M9 3h11v15H9zM9 6H4v15h11v-3",
  gift: "M3 8h18v4H3zM5 12v9h14v-9M12 8v13M12 8C6 8 6 1 12 6c6-5 6 2 0 2",
  search: `${ring(10.5, 10.5, 7)}M16 16l5 5`,
  book: "M12 6C10 4 6 4 3 4v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2zv15",
  bulb: "M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4",
  chart: "M3 3v18h18M8 17v-5M13 17V7M18 17v-7",
  eye: `M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${ring(12, 12, 3)}`,
  warning: "M12 3l10 18H2zM12 10v5M12 18h.1",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  undo: "M8 4 3 9l5 5M3 9h11a6 6 0 0 1 0 12h-4",
  clear: "M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  open: "M3 20V5h6l2 3h8v3M3 20l3-9h16l-3 9z",
  link: "M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",
  print: "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
};

/** Add a widget's own drawings: name to SVG path. */
export const addIcons = (more) => Object.assign(ICONS, more);

export const iconPath = (name) => (Object.hasOwn(ICONS, name) ? ICONS[name] : ICONS.star);

export function icon(name) {
  return h("svg.mk-icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: iconPath(name) }));
}
