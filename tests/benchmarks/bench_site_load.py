"""A class of thirty on loopback: arriving together, losing a kernel, and 200 visits one after another.

python tests/benchmarks/bench_site_load.py [--browser]

A visitor fetches the page, opens its socket and works the calculator. With --browser, thirty Chromium windows
arrive as well, which takes the browser far longer than the server.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import psutil
import websocket

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.app.running import running, wait_for
from tests.app.visitor import Visitor
from tests.browser.conftest import chromium, drawn

CLASS, VISITS = 30, 200
MIB = 2**20


def works(visitor, level):
    try:
        shown = visitor.act("_put", path=["fighter", "level"], value=level).get("shown") or visitor.state()["shown"]
    except (websocket.WebSocketException, OSError):
        return False
    return shown["entry"]["fighter"]["level"] == level


def arrive(server):
    start = time.perf_counter()
    visitor = Visitor(server.address).open("index.ipynb").connect()
    assert works(visitor, 9)
    return visitor, time.perf_counter() - start


def at_rest(server):
    """Kernels, open files and MiB of the server, once everyone has left."""
    wait_for(lambda: (health := server.health())["kernels"] == health["spares"] == 3 and not health["taken"])
    time.sleep(3)  # The server tidies up within a second or two of the last departure.
    process = psutil.Process(server.process.pid)
    return len(server.kernels()), process.num_fds(), process.memory_info().rss / MIB


def report(line, met):
    print(f"{line}  {'met' if met else 'MISSED'}", flush=True)


def classroom(server):
    with ThreadPoolExecutor(CLASS) as pool:
        visitors, seconds = zip(*pool.map(arrive, [server] * CLASS), strict=True)
    report(
        f"{len(visitors)} of {CLASS} arriving together got a working page: "
        f"median {median(seconds):.1f} s, slowest {max(seconds):.1f} s",
        len(visitors) == CLASS,
    )
    everything = [psutil.Process(server.process.pid), *server.descendants()]
    print(f"server and kernels together: {sum(each.memory_full_info().pss for each in everything) / MIB:.0f} MiB (PSS)")
    min(server.kernels(), key=psutil.Process.create_time).kill()
    working = sum(works(visitor, 2) for visitor in visitors)
    report(f"one kernel killed: {working} of the other {CLASS - 1} carry on", working == CLASS - 1)
    for visitor in visitors:
        visitor.leave()


def many_visits(server, fresh):
    before = at_rest(server)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: arrive(server)[0].leave(), range(VISITS)))
    after = at_rest(server)
    report(f"after {VISITS} visits: {after[0]} kernels, from {before[0]}", after[0] == before[0])
    report(f"after {VISITS} visits: {after[1]} open files, from {before[1]}", after[1] <= before[1])
    line = f"after {VISITS} visits: server {after[2]:.0f} MiB, from {before[2]:.0f} ({fresh:.0f} before any visitor)"
    report(f"{line}; target within 5%", after[2] <= 1.05 * before[2])


def browsers(server):
    with chromium() as browser:
        pages = [browser.new_context().new_page() for _ in range(CLASS)]
        start = time.perf_counter()
        for page in pages:
            page.set_default_timeout(600_000)
            page.evaluate("(address) => setTimeout(() => (location.href = address))", server.page("index.ipynb"))
        for page in pages:
            total = drawn(page).locator(".mk-total.mk-ours b")
            wanted = int(total.inner_text()) + 1
            page.get_by_role("button", name="Fighter's Level: more").click()
            total.get_by_text(str(wanted), exact=True).wait_for()
        report(
            f"{len(pages)} Chromium windows each worked the calculator, in {time.perf_counter() - start:.0f} s", True
        )


if __name__ == "__main__":
    with running() as server:
        fresh = at_rest(server)[2]
        classroom(server)
        many_visits(server, fresh)
        if "--browser" in sys.argv:
            browsers(server)
        print(server.log.partition("stop.\n")[2], end="")
