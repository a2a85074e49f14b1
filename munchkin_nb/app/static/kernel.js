// The page's side of its kernel: draws the widgets, and tells the visitor when the kernel has gone.
(() => {
  const SLOW = 45000;
  const notice = () => document.querySelector(".site-lost");

  let leaving = false;
  const showLost = () => (notice().hidden = leaving);
  addEventListener("pagehide", () => (leaving = true));
  // A page that comes back from the browser's history has no kernel any more.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  // Voilà keeps its connection to itself, so watch the socket that it opens. A short break mends itself.
  let warning;
  window.WebSocket = class extends WebSocket {
    constructor(...details) {
      super(...details);
      this.addEventListener("close", () => (warning ??= setTimeout(showLost, 1500)));
      this.addEventListener("open", () => {
        warning = clearTimeout(warning);
        notice().hidden = true;
      });
    }
  };

  async function draw(manager, place) {
    try {
      const { luminoWidget: view } = await manager.create_view(await manager.get_model(place.dataset.widget));
      view.constructor.attach(view, place);
    } catch (error) {
      console.error(error);
      place.classList.add("site-refusal", "site-failed");
      place.textContent = `This widget couldn't be drawn (${error.message ?? error}). Reload to try again.`;
    }
    place.classList.remove("site-waiting");
  }

  // Voilà's own renderer looks for a widget's state for two seconds, and if that comes just then, as it does on a busy
  // phone, gives up for good. So widgets are drawn from here, once all the state has come.
  async function drawWidgets(manager) {
    if (!manager) return showLost();
    if (!manager.restoredStatus) await new Promise((done) => manager.restored.connect(done));
    for (const place of document.querySelectorAll("[data-widget]")) draw(manager, place);
  }

  // Voilà sets this once it has started.
  let app;
  Object.defineProperty(window, "jupyterapp", {
    get: () => app,
    set: (started) => drawWidgets((app = started).widgetManager),
  });
  setTimeout(() => document.documentElement.classList.add("site-slow"), SLOW);
})();
