"""A whole game and a tracked night, on pages that stall, are reloaded and lose their server."""

import os
import sys
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.app.running import running, wait_for
from tests.browser.conftest import PATIENCE
from tests.browser.every_widget import STALL


@pytest.fixture
def evening(browser, tmp_path):
    """A page, a way to open one of the site's, and a way to restart the server. No --store is given."""
    with ExitStack() as stack, browser.new_context(viewport={"width": 390, "height": 720}) as context:
        usual = {"usual_store": sys.platform == "linux", "env": os.environ | {"XDG_DATA_HOME": str(tmp_path)}}
        store = [] if usual["usual_store"] else ["--store", tmp_path / "games"]
        server = stack.enter_context(running("--spares=1", *store, **usual))
        context.add_init_script(STALL % 2500)
        context.add_init_script("localStorage['munchkin-nb:table'] = JSON.stringify({ pace: 1, teach: false })")
        page = context.new_page()
        page.set_default_timeout(PATIENCE)

        def restart():
            stack.close()
            expect(page.locator(".mk-down:visible").first).to_be_visible()
            with page.expect_navigation():  # By itself.
                stack.enter_context(running("--spares=1", f"--port={urlsplit(server.address).port}", *store, **usual))

        yield page, lambda name: page.goto(server.page(name)), restart


def test_a_whole_game_of_munchkin(evening):
    page, visit, restart = evening
    visit("play/classic.ipynb")
    page.get_by_role("button", name="New game").click()
    page.get_by_role("button", name="Remove seat 4").click()
    page.get_by_label("Winning Level").select_option(label="5")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_text("Who is playing?")).to_have_count(0)
    hint, rematch, log = (
        page.get_by_role("button", name="Hint"),
        page.get_by_role("button", name="Rematch"),
        page.locator(".mk-log"),
    )
    mishaps = {2: page.reload, 4: restart}
    for move in range(1000):
        hint.or_(rematch).wait_for()
        if rematch.count():
            break
        if mishap := mishaps.pop(move, None):
            story = log.text_content()
            mishap()
            expect(log).to_have_text(story, timeout=PATIENCE)
        hint.press("Enter")
        page.get_by_role("button", name="Do it").press("Enter")
        page.locator(".mk-hint").wait_for(state="detached")
    assert mishaps == {}
    expect(page.locator(".mk-banner")).to_contain_text("win")
    expect(page.locator(".mk-error")).to_have_count(0)


def test_a_tracked_night(evening):
    page, visit, restart = evening

    def tap(name):
        page.get_by_role("button", name=name, exact=True).click()

    def number(name):
        return page.get_by_role("textbox", name=name, exact=True)

    visit("tools/calculators.ipynb")
    tap("Table")
    number("Level of Bo").fill("7")
    tap("Start a fight for Bo")
    tap("Fighter's Level: more")
    expect(number("Fighter's Level")).to_have_value("8")
    visit("index.ipynb")
    expect(number("Fighter's Level")).to_have_value("8")
    visit("tools/calculators.ipynb")
    tap("Take the win")
    expect(number("Level of Bo")).to_have_value("9")
    tap("Start a fight for Bo")
    expect(number("Fighter's Level")).to_have_value("9")
    restart()
    tap("Take the win")
    expect(page.get_by_text("Bo wins the game!")).to_be_visible()
    wait_for(lambda: "winners" in page.evaluate("JSON.stringify(localStorage)"))
    page.reload()
    expect(page.get_by_text("Bo wins the game!")).to_be_visible()
