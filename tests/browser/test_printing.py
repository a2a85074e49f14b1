"""Every widget that prints: what reaches the printer is what was asked for, and it fits A4 and Letter."""

import shutil
import subprocess
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from munchkin_nb.lessons import worksheets
from tests.browser.conftest import missing

PAPERS = ("A4", "Letter")
# By widget: a field, what is typed in it, and what must then be in print.
PRINTERS = {
    "Handouts(None, questions=1)": ("Students", "{n}", "Worksheet {n} "),
    "CardWorkshop()": ("Name", "Draft {n}", "Draft {n}"),
}
SLOWLY = """
import time
widget.on_msg(lambda *_: time.sleep(0.4))
widget._msg_callbacks.callbacks.reverse()
"""
CATCH_PRINTS = """() => {
  const record = (printed) => (window.printed ??= []).push(printed.textContent);
  window.print = () => record(document.querySelector(".mk-print-sheet"));
  // Each load of a frame brings a window of its own. This listener runs before the widget's.
  document.addEventListener("load", ({ target: frame }) => {
    if (frame.contentWindow) frame.contentWindow.print = () => record(frame.contentDocument.body);
  }, true);
}"""


def pages_of(page, paper):
    if not shutil.which("pdftotext"):
        missing("No pdftotext: install poppler-utils.")
    text = subprocess.run(["pdftotext", "-", "-"], input=page.pdf(format=paper), capture_output=True, check=True)
    return text.stdout.decode().split("\f")[:-1]


def catching_prints(page):
    page.evaluate(CATCH_PRINTS)
    return page


def printed(page, count):
    page.wait_for_function("(count) => window.printed?.length === count", arg=count)
    return page.evaluate("printed.at(-1)")


def test_these_are_all_the_widgets_that_print():
    scripts = Path(str(files("munchkin_widgets"))).rglob("*.js")
    assert {each.name for each in scripts if ".print()" in each.read_text("utf-8")} == {"handouts.js", "print_sheet.js"}


@pytest.mark.parametrize("code", PRINTERS)
def test_what_was_just_typed_is_printed_once_on_a_slow_line(show, code):
    label, typed, wanted = PRINTERS[code]
    page = catching_prints(show(f"widget = {code}{SLOWLY}widget"))
    field, button = page.get_by_role("textbox", name=label, exact=True), page.get_by_role("button", name="Print")
    # The last is a tap that leaves the focus in the field, as on an iPhone.
    for count, press in enumerate((button.click, button.dblclick, lambda: button.dispatch_event("click")), 1):
        field.fill("")
        field.press_sequentially(typed.format(n=count + 4))
        press()
        assert wanted.format(n=count + 4) in printed(page, count)
        page.wait_for_timeout(500)
    assert page.evaluate("printed.length") == 3


def test_a_refused_setting_prints_nothing_and_names_outlive_a_reload(show):
    page = catching_prints(show("Handouts(None, questions=1)"))
    page.get_by_role("textbox", name="Students", exact=True).fill("61")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 60")
    page.get_by_role("button", name="Print").click()
    expect(page.get_by_role("alert")).to_contain_text("Mend this first")
    assert page.evaluate("window.printed") is None

    page.get_by_text("Put names on the sheets").click()
    page.get_by_label("Students' names").fill("Ann\nBo")
    page.reload()  # With the field still being typed in.
    expect(page.frame_locator("iframe").locator(".sheet")).to_have_count(2)
    catching_prints(page).get_by_role("button", name="Students: more").click()
    page.get_by_role("button", name="Print").click()
    assert all(words in printed(page, 1) for words in ("Name: Ann", "Name: Bo", "Worksheet 3"))


@pytest.mark.parametrize("paper", PAPERS)
def test_every_page_of_a_worksheet_has_its_students_name(browser, paper):
    page, names = browser.new_page(), ["Ann", "Bo", "Cy"]
    for questions, difficulty in ((6, "hard"), (7, "easy"), (20, "medium")):
        page.set_content(worksheets(names, questions, "classic", difficulty, 1).html)
        pages = pages_of(page, paper)
        sheets = pages[: next(n for n, text in enumerate(pages) if "Answer key" in text)]
        owners = [[name for name in names if f"Name: {name}" in text] for text in sheets]
        assert all(len(each) == 1 for each in owners)
        assert all("Answer:" in text for text in sheets)  # None holds only the small print.
    assert len(sheets) > len(names)
    page.close()


def test_cards_print_nine_to_a_page_with_nothing_else(show):
    page = catching_prints(show("CardWorkshop()"))
    for count, paper in enumerate(PAPERS, 1):
        page.get_by_role("button", name="Print").click()
        printed(page, count)
        pages = pages_of(page, paper)
        assert len(pages) == 2  # The example has 12 cards.
        assert "Sofa Mimic" in pages[0]
        assert "Card workshop" not in "".join(pages)
