from playwright.sync_api import expect

from tests.browser.checks import axe_faults, sideways_scroll


def test_the_odds_follow_the_controls_and_download(show):
    page = show("OddsLab()", width=360, dark=True)
    answer = page.locator(".mk-banner")
    for _ in range(14):
        page.get_by_role("slider", name="Strength").press("ArrowRight")
    expect(answer).to_contain_text("strength 21 kills a monster with chance 36/95")
    page.get_by_text("cards seen (0)").click()
    page.get_by_label("Cards already seen: add").select_option(label="Dust Bunny")
    expect(answer).to_contain_text("35/94")
    page.get_by_text("The table", exact=True).click()
    expect(page.get_by_role("region", name="The table")).to_contain_text("35/94")
    page.get_by_role("combobox", name="Question").select_option(label="Which Class and Race kick best?")
    page.locator(".mk-heat i").nth(2).click()
    expect(answer).to_contain_text("strength 6")
    assert (axe_faults(page), sideways_scroll(page)) == ([], 0)
    with page.expect_download() as download:
        page.get_by_role("button", name="CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("class,race,strength,win,")


def test_a_long_run_shows_progress_leaves_the_page_alive_and_cancels(show):
    page = show('import ipywidgets\nipywidgets.VBox([ExperimentRunner(games=1000), OddsLab("search", menu=False)])')
    page.get_by_role("button", name="Run").click()
    page.locator("[aria-busy=true] .mk-banner").wait_for()  # A provisional answer, not the recorded one.
    page.get_by_role("button", name="+2").click()
    expect(page.locator(".mk-odds-lab .mk-banner")).to_contain_text("At +2")
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    page.get_by_role("button", name="Cancel").click()
    page.get_by_text("Cancelled after").wait_for()
    with page.expect_download() as download:
        page.locator(".mk-experiment").get_by_role("button", name="CSV").click()
    assert download.value.path().read_text("utf-8-sig").startswith("measure,before,after,change,low,high")


def test_run_waits_for_a_sound_number_and_a_second_tap_does_not_cancel(show):
    page = show("ExperimentRunner()", width=360)
    games, run = page.get_by_role("textbox", name="Games of each"), page.get_by_role("button", name="Run", exact=True)
    games.fill("99999999")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("99999999 is not allowed")
    run.click()
    expect(page.get_by_role("alert")).to_contain_text("Mend this first")
    expect(games).to_have_value("99999999")
    games.fill("900")
    page.keyboard.press("Enter")
    page.wait_for_timeout(500)
    run.dblclick()
    page.locator("[aria-busy=true] .mk-banner").wait_for()
    page.wait_for_timeout(500)
    run.click(force=True)
    page.wait_for_timeout(500)
    expect(page.get_by_role("progressbar")).to_have_attribute("max", "900")
    page.get_by_role("button", name="Cancel").click()
    page.reload()
    expect(games).to_have_value("900")
