from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.games.routes import SOURCE


def test_a_cells_game_is_played_undone_and_dealt_again(show):
    page = show(f"{SOURCE}\nPlainTable('torchlight', seed=1, names=['<b>Ann</b>'])", width=PHONE)
    expect(page.get_by_role("group", name="points")).to_contain_text("0, 0, 0, 0")
    expect(page.get_by_role("group", name="cards").locator(".mk-card")).to_have_count(3)
    page.get_by_role("button", name="Fast").click()
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("button", name="Do it").click()
    expect(page.locator(".mk-log li")).to_have_count(4)
    expect(page.locator(".mk-log li").last).to_contain_text("<b>Ann</b> plays")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".mk-log li")).to_have_count(0)
    page.get_by_role("button", name="New game").click()
    expect(page.locator(".mk-body")).to_contain_text("Points for a dim torch")
    page.get_by_role("button", name="Add a seat").click()
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_role("group", name="points")).to_contain_text("0, 0, 0, 0, 0")


def test_look_up_shows_a_cells_rules_on_every_page(show):
    page = show(f"{SOURCE}\nRuleLookup('a brighter torch')")
    expect(page.locator(".mk-body")).to_contain_text("scores a die roll")
    page.get_by_role("button", name="How the games differ").click()
    expect(page.locator(".mk-differences")).not_to_contain_text("Torchlight")
    page.get_by_role("button", name="Rulings and switches").click()
    expect(page.locator(".mk-body")).to_contain_text("Points for a dim torch")
