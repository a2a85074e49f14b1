// Describe a page with h(), and patch() changes only what differs, so focus, typing and animations survive.
// Strings always become text nodes: nothing here parses HTML.

const SVG = "http://www.w3.org/2000/svg";
// Data that merely looks like an element, such as a hand-made share link's, must never be drawn as one.
const built = new WeakSet();
// A name may be one long word, which must break before it widens the page. Ordinary words must not.
const LONG_WORD = /\S{18}/;
const TEXT_ONLY = /^(span\.mk-long|option|text|tspan|title)\b/;

/** h("button.mk-btn", { onclick, key, class, style: { "--x": 1 } }, ...children). The attributes are optional. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = rest[0]?.constructor === Object && !built.has(rest[0]) ? rest.shift() : {};
  const attrs = { ...given, class: [classes, given.class].flat().filter(Boolean).join(" ") || null };
  const children = nodes(rest).map((child) => (child.tag || TEXT_ONLY.test(selector) || !LONG_WORD.test(child) ? child : h("span.mk-long", child)));
  const node = { tag: tag || "div", selector, attrs, children };
  built.add(node);
  return node;
}

function nodes(children) {
  const given = children.flat(Infinity).filter((child) => child != null && child !== false && child !== "");
  return given.map((child) => (built.has(child) ? child : `${child}`));
}

function setAttr(el, name, value, old) {
  if (name === "key" || name === "onmount") return;
  if (name.startsWith("on")) el[name] = value || null;
  else if (name === "checked") el.checked = Boolean(value);
  else if (name === "value" && /^(INPUT|SELECT|TEXTAREA)$/.test(el.tagName)) {
    const typing = el.tagName !== "SELECT" && el.getRootNode().activeElement === el;
    if (value !== old || !typing) el.value = value ?? "";
  } else if (name === "style") {
    for (const key of Object.keys({ ...old, ...value })) el.style.setProperty(key, value?.[key] ?? "");
  } else if (value === old) return;
  else if (value == null || (value === false && !name.startsWith("aria-"))) el.removeAttribute(name);
  else el.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

function create(parent, node) {
  if (!node.tag) return document.createTextNode(node);
  const svg = node.tag === "svg" || (parent.namespaceURI === SVG && parent.tagName !== "foreignObject");
  const el = svg ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
  if (node.attrs.onmount) requestAnimationFrame(() => node.attrs.onmount(el));
  return el;
}

function update(el, node) {
  if (!node.tag) {
    if (el.data !== node) el.data = node;
    return;
  }
  patch(el, node.children);
  const old = el.drawn?.attrs ?? {};
  for (const name of Object.keys({ ...old, ...node.attrs })) setAttr(el, name, node.attrs[name], old[name]);
  el.drawn = node;
}

const identity = (node) => (node?.tag ? `${node.selector}/${node.attrs.key ?? ""}` : "text");

/** Children are matched by selector and `key`. One with a new `key` is made afresh, which restarts its CSS animation. */
export function patch(parent, children) {
  const spare = new Map();
  for (const el of parent.childNodes) {
    const id = identity(el.drawn);
    if (!spare.has(id)) spare.set(id, []);
    spare.get(id).push(el);
  }
  const wanted = nodes(children);
  const els = wanted.map((node) => spare.get(identity(node))?.shift() ?? create(parent, node));
  for (const el of [...spare.values()].flat()) el.remove();
  els.forEach((el, index) => {
    if (parent.childNodes[index] !== el) parent.insertBefore(el, parent.childNodes[index] ?? null);
    update(el, wanted[index]);
  });
}
