from pathlib import Path

from playwright.sync_api import expect

from munchkin_nb.cardlists import read_cards
from tests.browser.checks import axe_faults, sideways_scroll

TYPED = Path(__file__).parents[1] / "data" / "cardlists" / "as-typed.csv"
PIXELS_A_MM = 96 / 25.4


def test_from_an_upload_to_the_workshop_the_printer_and_a_playtest(show):
    page = show("display(CardImporter(), CardWorkshop())")
    workshop = page.locator(".mk-workshop")
    upload = page.locator(".mk-importer input[type=file]")
    upload.set_input_files(TYPED)
    expect(page.get_by_text("Read 10 cards (7 different), no problems")).to_be_visible()
    expect(workshop.get_by_label("Name", exact=True)).to_have_value("Damp Sock Golem")

    upload.set_input_files({"name": "cat.png", "mimeType": "image/png", "buffer": b"\x89PNG\0"})
    expect(page.get_by_role("alert")).to_contain_text("cat.png: this is not a text file")

    workshop.get_by_label("Name", exact=True).fill("=<b>x</b>")
    page.keyboard.press("Enter")
    workshop.get_by_role("button", name="Level: more").click()
    expect(workshop.locator(".mk-easel .mk-card-head")).to_have_text("3=<b>x</b>")
    with page.expect_download() as download:
        workshop.get_by_role("button", name="XLSX").click()
    assert read_cards(download.value.path()).cards["=<b>x</b>"].level == 3

    page.evaluate("() => { window.print = () => {}; }")
    workshop.get_by_role("button", name="Print").click()
    printed = page.locator(".mk-print-sheet .mk-card")
    expect(printed).to_have_count(10)
    page.emulate_media(media="print")
    box = printed.first.bounding_box()
    assert (round(box["width"] / PIXELS_A_MM), round(box["height"] / PIXELS_A_MM)) == (63, 88)
    expect(workshop).to_be_hidden()
    page.emulate_media(media="screen")

    # A new page has a new kernel, and finds the set in the browser.
    page.reload()
    expect(workshop.get_by_label("Name", exact=True)).to_have_value("=<b>x</b>")
    workshop.get_by_role("button", name="Playtest").click()
    workshop.get_by_role("textbox", name="Pairs of games").fill("1000")
    workshop.get_by_role("button", name="Run", exact=True).click()
    expect(workshop.locator(".mk-played .mk-banner")).to_contain_text("Deaths a game")
    workshop.get_by_role("button", name="Cancel").click()
    expect(workshop.get_by_role("button", name="Run", exact=True)).to_be_enabled()


def test_a_mend_reaches_the_importer_and_another_tab_and_the_problems_stay(show):
    page = show("display(CardImporter(), CardWorkshop())")
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Name", exact=True)).to_have_value("Sofa Mimic")
    rows = b"name,kind,level,treasures,bad stuff\nRat,monster,?,1,death\nBat,monster,?,1,death"
    upload = page.locator(".mk-importer input[type=file]")
    upload.set_input_files({"name": "mine.csv", "mimeType": "text/csv", "buffer": rows})
    expect(page.get_by_label("Name", exact=True)).to_have_value("Rat")
    page.get_by_role("button", name="Level: more").click()
    expect(page.get_by_label("Problems").locator("li")).to_contain_text(["edited since", "Bat"])
    expect(other.locator(".mk-easel .mk-card-head")).to_have_text("1Rat")

    upload.set_input_files(TYPED)
    expect(other.get_by_label("Name", exact=True)).to_have_value("Damp Sock Golem")
    page.locator(".mk-importer").get_by_role("button", name="Undo that").click()
    expect(other.locator(".mk-easel .mk-card-head")).to_have_text("1Rat")


def test_on_a_phone_the_workshops_results_are_in_sight(show):
    page = show("CardWorkshop()", width=360)
    face = page.locator(".mk-easel .mk-card")
    page.locator(".mk-copies .mk-card").last.click()
    expect(face).to_contain_text("Head of Household")
    expect(face).to_be_in_viewport(ratio=0.9)
    page.get_by_label("Name", exact=True).fill("W" * 80)
    page.get_by_label("Flavour").fill("Last field")
    page.keyboard.press("Enter")
    expect(face).to_contain_text("Last field")
    expect(face).to_be_in_viewport(ratio=0.9)
    assert (axe_faults(page), sideways_scroll(page)) == ([], 0)
    page.get_by_role("button", name="Playtest").click()
    page.get_by_role("button", name="Run", exact=True).evaluate("(run) => run.scrollIntoView({ block: 'end' })")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".mk-played .mk-banner")).to_be_in_viewport(ratio=0.5)
    page.get_by_role("button", name="Cancel").click()
