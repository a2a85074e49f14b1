"""The site against a bare one-slider page on stock Voilà, in Chromium with an empty cache.

python tests/benchmarks/bench_site_speed.py [PAGE ...]
"""

import socket
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[2]))

from munchkin_nb.app.catalogue import catalogue
from munchkin_nb.app.notebooks import ON_REQUEST_TAG, bundled, page_has
from tests.app.running import launched, running, wait_for, write_notebook
from tests.browser.conftest import PATIENCE, chromium, drawn

VISITS = 3
SLIDER = """import ipywidgets as w
slider, label = w.IntSlider(), w.Label("0")
slider.observe(lambda change: setattr(label, "value", str(change.new)), "value")
w.VBox([slider, label])"""
FIRST_PAGES = ("index.ipynb", "tools/calculators.ipynb")

# Milliseconds from each nudge, up and down by turns, until the kernel's answer is in the page.
LATENCIES = """async ([up, down, result]) => {
  const times = [];
  for (let turn = 0; turn < 40; turn++) {
    const read = () => document.querySelector(result).textContent;
    const [before, start] = [read(), performance.now()];
    await new Promise((done) => {
      const watcher = new MutationObserver(() => read() !== before && (watcher.disconnect(), done()));
      watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
      const control = document.querySelector(turn % 2 ? down : up);
      if (control.matches("button")) control.click();
      else control.dispatchEvent(new KeyboardEvent("keydown", { key: turn % 2 ? "ArrowLeft" : "ArrowRight" }));
    });
    times.push(performance.now() - start);
    await new Promise((done) => setTimeout(done, 50));
  }
  return times;
}"""
SLIDER_PARTS = [".noUi-handle", ".noUi-handle", ".widget-vbox > .widget-label"]
FIGHT_PARTS = [*(f'[aria-label="Fighter\'s Level: {way}"]' for way in ("more", "less")), ".mk-total.mk-ours b"]


@contextmanager
def stock_voila():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(Path(folder, "slider.ipynb"), SLIDER)
        command = [sys.executable, "-m", "voila", folder, f"--port={port}", "--no-browser", "--Voila.ip=127.0.0.1"]
        with launched(command) as server:
            server.address = server.announced(r"http://127\S+/")
            yield server


@contextmanager
def visit(browser, address, ready):
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        start = time.perf_counter()
        page.goto(address, wait_until="commit")
        ready(page)
        yield page, time.perf_counter() - start
        page.goto("about:blank")


def measure_stock(browser, server):
    others = set(server.descendants())
    with visit(browser, server.page("slider.ipynb"), slider_shown) as (page, seconds):
        (kernel,) = set(server.descendants()) - others
        return seconds, kernel.memory_info().rss, median(page.evaluate(LATENCIES, SLIDER_PARTS))


def slider_shown(page):
    page.wait_for_function("document.querySelector('.noUi-handle')?.offsetWidth")
    page.wait_for_function(f"document.querySelector('{SLIDER_PARTS[-1]}')")


def measure_ours(browser, server, name, latency=False):
    wait_for(lambda: server.health()["kernels"] == server.health()["spares"] == 1, "the spare")
    (kernel,) = server.kernels()
    with visit(browser, server.page(name), drawn) as (page, seconds):
        # A page with no widget has given its kernel back by now.
        memory = kernel.memory_info().rss if page.locator(".mk-body").count() else 0
        return seconds, memory, latency and median(page.evaluate(LATENCIES, FIGHT_PARTS))


def report(what, figure, unit, bare, target):
    verdict = "met" if figure <= target * bare else "MISSED"
    print(
        f"{what:<48}{figure:7.2f} {unit:<4}{figure / bare:5.2f} x bare {bare:<7.2f}target {target}  {verdict}",
        flush=True,
    )


def main(names):
    with chromium() as browser, stock_voila() as stock, running("--spares=1") as ours:
        measure_stock(browser, stock)  # Both servers and the browser are warm before anything is timed.
        measure_ours(browser, ours, FIRST_PAGES[0])
        bare = [measure_stock(browser, stock) for _ in range(VISITS - 1)]
        for name in names:
            first = name in FIRST_PAGES
            # The yardstick is renewed as we go, in case the machine's load drifts.
            bare = [*bare[1 - VISITS :], measure_stock(browser, stock)]
            ready, memory, latency = map(median, zip(*bare, strict=True))
            runs = [measure_ours(browser, ours, name, latency=first) for _ in range(VISITS)]
            seconds, resident, answer = map(median, zip(*runs, strict=True))
            report(f"{name} ready", seconds, "s", ready, 1.1 if first else 1.5)
            if page_has(catalogue(bundled())[name].notebook(), ON_REQUEST_TAG):
                # The visitor has asked for the work, so it has no target.
                print(f"{name + ' run':<48}{measure_ours(browser, ours, f'{name}?run')[0]:7.2f} s", flush=True)
            if first:
                report(f"{name} click", answer, "ms", latency, 3)
            if first or name.startswith("play/"):
                report(f"{name} kernel", resident / 2**20, "MiB", memory / 2**20, 1.5)


if __name__ == "__main__":
    main(sys.argv[1:] or catalogue(bundled()))
