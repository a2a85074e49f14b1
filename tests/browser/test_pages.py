"""Every page of the served app, light on a desktop and dark on a phone."""

import pytest

from munchkin_nb.app.catalogue import catalogue
from munchkin_nb.app.notebooks import bundled
from tests.app.running import running
from tests.browser.checks import axe_faults, sideways_scroll, watch
from tests.browser.conftest import PATIENCE, PHONE, drawn

PAGES = catalogue(bundled())
LEAN = [name for name in PAGES if name.startswith(("index", "play/", "tools/calculators"))]


@pytest.fixture(scope="module")
def server():
    with running("--spares=0") as server:
        yield server


@pytest.fixture(scope="module")
def context(browser):
    with browser.new_context() as context:
        context.set_default_timeout(PATIENCE)
        yield context


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_private_and_accessible(server, context, name):
    others, logged = set(server.kernels()), server.log
    with context.new_page() as page:
        troubles = watch(page, server.address)
        page.goto(server.page(name))
        drawn(page)
        assert server.log == logged
        assert page.locator(".site-failed, .jupyter-widgets-error-widget, .mk-error").all_inner_texts() == []
        assert page.locator(".site-widget:not(:has(.mk-body))").count() == 0
        assert page.locator("h1:visible").all_inner_texts()[:1] == [PAGES[name].title]
        assert page.get_by_role("link", name="Steve Jackson Games Online Policy").count() == 1
        assert page.locator(".site-footer").get_by_text("free, unofficial game aid").is_visible()
        assert page.locator(".site-menus a").count() == len(PAGES) - 1
        assert "munchkin_widgets" not in page.locator("main").inner_text()
        assert dead_links(page, server) == []
        if name in LEAN:
            (kernel,) = set(server.kernels()) - others
            assert not any("numpy" in part.path for part in kernel.memory_maps())

        assert axe_faults(page) == []
        page.set_viewport_size({"width": PHONE, "height": 740})
        page.emulate_media(color_scheme="dark")
        assert axe_faults(page, ["color-contrast", "scrollable-region-focusable"]) == []
        assert sideways_scroll(page) == 0
        assert troubles == []


def dead_links(page, server):
    known = {server.page(name) for name in PAGES}
    links = page.locator(".site-menus a, .site-prose a:not(.anchor-link)").evaluate_all(
        """(links) => links.filter((link) => link.host === location.host).map((link) => ({
          page: link.href.split("#")[0],
          lost: link.pathname === location.pathname && /^#[^=]+$/.test(link.hash)
            && !document.getElementById(link.hash.slice(1)) && link.hash,
        }))"""
    )
    return [link for link in links if link["page"] not in known or link["lost"]]
