from pathlib import Path

from playwright.sync_api import expect

from munchkin_nb.cardlists import read_cards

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
    workshop.get_by_role("button", name="1000 pairs").click()
    workshop.get_by_role("button", name="Play them").click()
    expect(workshop.get_by_role("rowheader", name="Deaths a game")).to_be_visible()
    workshop.get_by_role("button", name="Stop").click()
    expect(workshop.get_by_role("button", name="Play them")).to_be_visible()
