from playwright.sync_api import expect


def test_a_real_die_lights_its_row_and_loots_the_room(show):
    page = show("SearchRoller(seed=1)", width=360)
    page.get_by_role("button", name="I rolled 5").press("Enter")
    expect(page.locator("tr[aria-current]")).to_contain_text("300 gold1 Treasure")
    expect(page.get_by_role("button", name="Looted", exact=True)).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Next room").click()
    page.get_by_role("button", name="Roll to Search").click()
    expect(page.locator(".mk-search-history li")).to_have_count(2)
