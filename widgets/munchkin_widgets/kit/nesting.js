// Shows whole widgets inside another, from the `nested` trait of nest.py.

/** Gives a function that draws them below the outer one. Those not named by `shown.visible` stay alive, hidden. */
export function nesting({ model, el, host, signal }) {
  const slots = new Map();
  // anywidget stops waiting for an inner widget after ten seconds, which a stalled page can outlast.
  const fill = (slot, ref) => host.getWidget(ref).then((inner) => inner.render({ el: slot }),
    () => signal.aborted || setTimeout(fill, 500, slot, ref));
  return () => {
    for (const [name, ref] of Object.entries(model.get("nested") ?? {})) {
      if (!slots.has(name)) {
        slots.set(name, el.appendChild(Object.assign(document.createElement("div"), { className: "mk-nest" })));
        fill(slots.get(name), ref);
      }
      slots.get(name).hidden = name !== model.get("shown").visible;
    }
  };
}
