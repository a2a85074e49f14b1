// @ts-check
// The browser's side of keeping.py: it writes what Python packs, and reads it back on opening and when it changes.

/** @typedef {"localStorage" | "sessionStorage"} Area */

const WRITTEN = "munchkin-nb:written";
/** @param {string} key */
const fullKey = (key) => `munchkin-nb:${key.replace("{page}", () => location.pathname)}`;

/** What is stored under a key, or null. Text that is not JSON is given as it is. @param {Area} area @param {string} key */
export function stored(area, key) {
  let text = null;
  try {
    text = window[area].getItem(fullKey(key));
    return JSON.parse(text ?? "null");
  } catch {
    return text;
  }
}

/** Gives false if the storage is full or switched off. @param {Area} area @param {string} key @param {unknown} value */
export function store(area, key, value) {
  try {
    window[area].setItem(fullKey(key), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {any} model
 * @param {AbortSignal} signal
 * @param {ReturnType<typeof import("./line.js").openLine>} line
 * @param {() => void} changed
 */
export function keeping(model, signal, line, changed) {
  const state = { recalling: false, full: false, cutShort: false };
  /** @returns {[Area, string][]} */
  const places = () => model.get("_places") ?? [];
  const cutShortKey = () => `unanswered:{page}:${places()[0][1]}`;

  function read() {
    const found = places().map(([area, key]) => stored(area, key));
    const kept = found.find((each) => each !== null) ?? null;
    /** @type {string[] | undefined} */
    const borrow = kept?.borrow;
    return borrow ? { ...kept, borrowed: borrow.map((key) => stored("localStorage", key)) } : kept;
  }

  let due = false;
  /** One that has yet to be sent will read the latest copy, so no second is needed. @param {boolean} elsewhere */
  async function recall(elsewhere) {
    if (due) return;
    due = true;
    const latest = () => {
      due = false;
      return { kept: read(), elsewhere };
    };
    await line.send("_recall", latest, { chore: true });
  }

  /** @param {string | null} key @param {boolean} elsewhere */
  function follow(key, elsewhere) {
    if (places().length && key === fullKey(places()[0][1])) recall(elsewhere);
  }

  function write() {
    if (!places().length) return;
    const [area, key] = places()[0];
    const full = !store(area, key, model.get("_to_keep").data);
    if (!full) dispatchEvent(new CustomEvent(WRITTEN, { detail: { key: fullKey(key), writer: state } }));
    if (full === state.full) return;
    state.full = full;
    changed();
  }

  async function open() {
    if (!places().length) return;
    // The example is not drawn, and so not tapped, when something else is about to take its place.
    state.recalling = read() !== null;
    state.cutShort = stored("sessionStorage", cutShortKey()) === true;
    await recall(false);
    state.recalling = false;
    changed();
  }

  /** @param {any} event */
  const onThisPage = ({ detail }) => detail.writer !== state && follow(detail.key, false);
  const leaving = () => places().length && store("sessionStorage", cutShortKey(), line.owing());
  addEventListener(WRITTEN, onThisPage, { signal });
  addEventListener("storage", ({ key }) => follow(key, true), { signal });
  addEventListener("pagehide", leaving, { signal });
  model.on("change:_to_keep", write);
  model.on("change:_places", open);
  open();
  return state;
}
