// Shows whole widgets inside another, from the `nested` trait of nest.py.

/** Wraps a kit widget, so that its nested widgets are drawn below it. Those not named by `shown.visible` stay alive, hidden. */
export function nesting(outer) {
  function render(props) {
    const { model, el, host } = props;
    const stop = outer.render(props);
    const slots = new Map();

    function arrange() {
      for (const [name, ref] of Object.entries(model.get("nested"))) {
        if (!slots.has(name)) {
          slots.set(name, el.appendChild(Object.assign(document.createElement("div"), { className: "mk-nest" })));
          host.getWidget(ref).then((inner) => inner.render({ el: slots.get(name) }));
        }
        slots.get(name).hidden = name !== model.get("shown").visible;
      }
    }

    model.on("change:nested", arrange);
    model.on("change:shown", arrange);
    arrange();
    return stop;
  }
  return { render };
}
