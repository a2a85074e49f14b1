// Connects a draw function to its Python widget.
import { h, patch } from "./dom.js";
import { icon } from "./icons.js";

let drawing = null;

/** The context of the widget being drawn. Call it while drawing, not later in a handler. */
export const context = () => drawing;

/** The served app's base address, or null in JupyterLab. */
export const siteBase = () => document.querySelector('meta[name="munchkin-site"]')?.content ?? null;

/** Browser storage as JSON. It may be switched off or full, and then nothing is kept. */
export function stored(area, key, value) {
  try {
    if (value === undefined) return JSON.parse(window[area].getItem(`munchkin-nb:${key}`));
    window[area].setItem(`munchkin-nb:${key}`, JSON.stringify(value));
  } catch {}
  return null;
}

function download({ name, type, content }) {
  const url = URL.createObjectURL(new Blob([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 10000);
}

function showDialog(host, title, children) {
  const dialog = host.appendChild(Object.assign(document.createElement("dialog"), { className: "mk mk-dialog" }));
  dialog.setAttribute("aria-label", title);
  dialog.onclose = () => dialog.remove();
  dialog.onclick = (event) => event.target === dialog && dialog.close();
  const close = h("button.mk-btn", { type: "button", onclick: () => dialog.close() }, "Close");
  patch(dialog, [h(".mk-stack", h(".mk-title", title), children, close)]);
  dialog.showModal();
  return dialog;
}

/**
 * `export default widget("mk-name", (shown, ctx) => h(...), { mount, drawn, events })`.
 * ctx has `shown`, `send(action, args)`, `ui` (this view's own state), `set(changes)` to alter `ui` and redraw,
 * `dialog(title, ...children)` and `el`. `mount(ctx)` may return a clean-up; `drawn(ctx)` runs after each draw;
 * `events[name](details, ctx)` answers Python's `_tell`.
 */
export function widget(className, draw, { mount, drawn, events = {} } = {}) {
  function render({ model, el }) {
    const host = el.appendChild(document.createElement("div"));
    const root = host.appendChild(Object.assign(document.createElement("div"), { className: `mk ${className}` }));
    // Keeps JupyterLab's single-key commands, such as D D, away from our controls.
    host.dataset.lmSuppressShortcuts = "true";
    const ctx = {
      el: root,
      ui: {},
      get shown() {
        return model.get("shown");
      },
      send: (action, args = {}) => model.send({ action, args }),
      set: (changes) => (Object.assign(ctx.ui, changes), redraw()),
      dialog: (title, ...children) => showDialog(host, title, children),
    };
    const dismiss = () => (model.set("error", ""), model.save_changes());

    function alert() {
      const text = model.get("error") || ctx.shown.mistake;
      const close = { type: "button", "aria-label": "Dismiss", onclick: dismiss };
      // It floats when the top of a long widget has scrolled out of sight.
      const floating = root.getBoundingClientRect().top < 0 && model.get("error");
      return text && h(".mk-error", { role: "alert", class: floating && "mk-floating" },
        icon("warning"), h("span", text), model.get("error") && h("button.mk-icon-btn", close, icon("close")));
    }

    let busy = false;
    function redraw() {
      // Removing a focused field fires its change handler in mid-patch.
      if (busy) return queueMicrotask(redraw);
      const focused = root.contains(document.activeElement) ? document.activeElement : null;
      [busy, drawing] = [true, ctx];
      try {
        patch(root, [alert(), h(".mk-body", { tabindex: -1 }, draw(ctx.shown, ctx))]);
      } finally {
        [busy, drawing] = [false, null];
      }
      if (focused && !root.contains(document.activeElement)) {
        (focused.isConnected ? focused : root.lastChild).focus({ preventScroll: true });
      }
      drawn?.(ctx);
    }

    const told = (message) => ({ download, ...events })[message.event]?.(message, ctx);
    model.on("change:shown", redraw);
    model.on("change:error", redraw);
    model.on("msg:custom", told);
    const unmount = mount?.(ctx);
    redraw();
    return () => {
      model.off("change:shown", redraw);
      model.off("change:error", redraw);
      model.off("msg:custom", told);
      unmount?.();
    };
  }
  return { render };
}
