from playwright.sync_api import expect


def test_a_hand_by_tap_and_keyboard(show):
    page = show('Hand([{"name": "<b>x</b>"}, {"name": "Bow", "why_not": "Elves only."}])', width=360)
    page.get_by_role("button", name="Bow").click()
    expect(page.locator(".mk-why")).to_have_text("Bow: Elves only.")
    expect(page.get_by_role("button", name="Play Bow")).to_be_disabled()
    page.get_by_role("button", name="<b>x</b>").press("Enter")
    page.get_by_role("button", name="Play <b>x</b>").press("Enter")
    expect(page.get_by_role("group", name="Played")).to_contain_text("<b>x</b>")
    expect(page.locator(".mk-cards .mk-card")).to_have_count(1)
