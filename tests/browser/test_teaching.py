import json
import re

import pytest
from playwright.sync_api import expect

import munchkin_nb as mk
from munchkin_nb.lessons import reference_sheet, worksheets


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def test_a_lesson_marks_explains_and_remembers(show):
    page = show('Lesson("classic", "Fighting")', width=360)
    page.get_by_label("Your answer").fill("six")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("whole number")
    page.get_by_label("Your answer").fill("6")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")

    press(page, "The munchkins win")
    expect(page.locator(".mk-banner")).to_contain_text("You gave the tie to the munchkins")
    press(page, "Next")
    press(page, "Banana Peel")
    press(page, "Triple Espresso")
    press(page, "Check")
    expect(page.locator(".mk-banner")).to_contain_text("Right")

    page.reload()
    expect(page.get_by_role("button", name="Exercise 2, Fighting: missed")).to_have_attribute("aria-current", "step")
    expect(page.get_by_role("button", name="Exercise 3, Fighting: answered")).to_be_visible()

    press(page, "Exercise 5")
    level = page.locator(".mk-nest").get_by_role("textbox", name=re.compile("Level")).first
    level.fill("7")
    level.press("Enter")
    press(page, "Check")
    expect(page.locator(".mk-lesson .mk-banner")).to_contain_text("Right: 7")


def test_a_route_is_answered_on_the_map(show):
    page = show('lesson = Lesson("quest", "Moving"); lesson.go(1); lesson')
    for room in ("Entrance", "Hall", "Vault"):
        page.locator(".mk-room", has_text=room).click()
    press(page, "Check")
    expect(page.locator(".mk-banner")).to_contain_text("You paid 1 Step for a secret door")


def test_drill_progress_is_exported_and_a_newer_one_is_left_alone(show):
    page = show('Drill("Selling", seed=1)')
    page.get_by_label("Your answer").fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Selling 0/1")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Export")
    assert json.loads(download.value.path().read_text())["topics"] == {"Selling": {"wrong": 1, "owed": 2}}

    page.evaluate("""localStorage["munchkin-nb:progress"] = '{"format": 2}'""")
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("left as it is")
    page.get_by_label("Your answer").fill("99")
    page.keyboard.press("Enter")
    expect(page.locator(".mk-banner")).to_be_visible()
    assert page.evaluate('localStorage["munchkin-nb:progress"]') == '{"format": 2}'


def test_a_question_finds_its_rule_with_an_example(show):
    page = show("RuleLookup()")
    page.get_by_label("Your question").fill("does the mate get the potion too")
    page.keyboard.press("Enter")
    expect(page.locator(".mk-rule")).to_contain_text("classic.monster.mate")
    expect(page.locator(".mk-rule")).to_contain_text("side? 21.")
    for name, text in (("Glossary", "Shmotky"), ("How the games differ", "Fleeing"), ("Rulings", "quest_dice")):
        press(page, name)
        expect(page.locator(".mk-lookup")).to_contain_text(text)


def test_on_a_phone_a_rule_opens_in_sight(show):
    page = show("RuleLookup()", width=360)
    title = page.locator(".mk-entry b").last.inner_text()
    page.locator(".mk-entry").last.click()
    expect(page.locator(".mk-found .mk-title")).to_have_text(title)
    expect(page.locator(".mk-found")).to_be_in_viewport(ratio=0.9)


def test_worksheets_are_previewed(show):
    page = show("Handouts()")
    press(page, "Worksheets")
    expect(page.frame_locator("iframe").locator(".sheet")).to_have_count(4)
    press(page, "Students: more")
    expect(page.frame_locator("iframe").locator(".sheet")).to_have_count(5)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_handouts_fit_their_pages(browser, paper):
    page = browser.new_page()

    def pages(handout):
        page.set_content(handout.html)
        return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))

    assert [pages(reference_sheet(ruleset)) for ruleset in mk.RULESETS] == [1] * 5
    assert pages(worksheets(3, seed=1)) == 4
    page.close()
