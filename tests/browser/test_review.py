from playwright.sync_api import expect

from tests.browser.conftest import PHONE


def test_a_table_opens_its_review_and_a_position_is_played_on_with_hints(show):
    page = show("table = MunchkinTable(['bot'] * 3, seed=2)\ntable.run_bots()\ntable", width=PHONE)

    def press(name):
        page.get_by_role("button", name=name, exact=True).press("Enter")

    press("Review")
    expect(page.get_by_role("group", name="The chance of winning")).to_be_visible()
    press("Cancel")
    expect(page.get_by_text("Stopped part of the way.")).to_be_visible()
    press("The next turn")
    expect(page.locator(".mk-stepper")).to_contain_text("Turn 1")
    expect(page.get_by_role("group", name="Your hand")).to_be_visible()

    press("Play on from here")
    press("Hint")
    expect(page.locator(".mk-chances li").first).to_contain_text("%")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE
    press("Back to the review")
    press("Back to the game")
    expect(page.get_by_role("button", name="Rematch")).to_be_visible()
