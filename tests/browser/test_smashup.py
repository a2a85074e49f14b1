import re

import pytest

from tests.browser.checks import sideways_scroll

expect = pytest.importorskip("playwright.sync_api").expect


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_the_calculator_tames_a_monster_and_adds_a_minion(show):
    page = show("BaseCalculator()", width=360)
    tap(page, "Knight of the Living Dead, power 6")
    page.get_by_role("group", name="Controlled by").get_by_role("button", name="Player 3").click()
    expect(page.locator(".mk-su-progress")).to_contain_text("33 of 21")
    tap(page, "Add a minion of power 4 for Player 3")
    expect(page.get_by_role("group", name="Player 3's minions").locator(".mk-su-prospects")).to_contain_text("4 VP")


def test_the_sandbox_scores_saves_survives_a_reload_and_steps_through_a_question(show, tmp_path):
    page = show("BaseSandbox()")
    tap(page, "Add a minion of power 2 for Cy")
    expect(page.locator(".mk-su-progress")).to_contain_text("Ready to score")
    expect(page.get_by_role("group", name="Ann's minions")).to_contain_text("4 VP 66.7%")
    with page.expect_download() as download:
        tap(page, "Save")
    download.value.save_as(tmp_path / "kept.json")

    page.reload()
    expect(page.locator(".mk-su-progress")).to_contain_text("29 of 29", timeout=60_000)
    page.get_by_label("Or enter a real die").fill("1")
    tap(page, "Roll and score")
    expect(page.locator(".mk-report")).to_contain_text("Bob is first: 4 VP")

    page.get_by_label("Base to add").select_option(label="Type one in")
    for label, text in (("Name", "<b>x</b>"), ("Breakpoint", "9"), ("VP", "3/1/0")):
        page.get_by_label(label, exact=True).fill(text)
    tap(page, "Add base")
    expect(page.locator(".mk-su-name .mk-title")).to_have_text("<b>x</b>")
    page.locator("input[type=file]").set_input_files(tmp_path / "kept.json")
    expect(page.locator(".mk-su-progress")).to_contain_text("29 of 29")

    page.get_by_text("The FAQ: 22 questions").click()
    page.get_by_role("button", name="destroy itself?").click()
    tap(page, "Next step")
    expect(page.locator(".mk-tour")).to_contain_text("Step 1 of 5")
    tap(page, "Next step")
    expect(page.locator(".mk-report")).to_contain_text("Plutonium Dragon destroys itself")
    tap(page, "Close the question")
    expect(page.locator(".mk-su-progress")).to_contain_text("29 of 29")


def test_a_person_plays_a_minion_and_moves_it_by_tapping(show):
    page = show(
        "game = mk.new_game('smashup', 2, 1)\n"
        "game._state.hands[game.decision.seat] = ['minion-5', 'wheelbarrow']\n"
        "SmashUpTable(['person', 'person'], game=mk.Game(game._engine, game._state))"
    )
    page.get_by_role("button", name="show my cards").click()
    hand, bases = page.get_by_role("group", name="Your hand"), page.locator(".mk-su-base")
    hand.get_by_role("button", name="Minion.").first.click()
    bases.first.get_by_role("button", name="Play here").click()
    minion = re.compile(r"Player .'s .*, power 5")
    expect(bases.first.get_by_role("button", name=minion)).to_be_visible()
    hand.get_by_role("button", name="Wheelbarrow").click()
    bases.first.get_by_role("button", name=minion).click()
    bases.last.get_by_role("button", name="Move here").click()
    expect(bases.last.get_by_role("button", name=minion)).to_be_visible()
    expect(page.get_by_text("Pass the screen")).to_be_visible()


def test_the_sandbox_scores_once_with_a_typed_die_and_a_declined_ability(show):
    page = show(
        "minions = [{'owner': 0, 'power': 3}, {'owner': 1, 'power': 2}, {'owner': 1, 'power': 7}]\n"
        "minions += [{'owner': 0, 'power': 8, 'ability': 'optional'}]\n"
        "bases = [dict(name=name, breakpoint=5, vp=[4, 2, 1], minions=minions) for name in ('W' * 80, 'Pit', 'Den')]\n"
        "bases[2]['minions'] = [*minions, {'monster': 'Hippogriff'}]\n"
        "BaseSandbox({'players': ['Ann', 'Bob'], 'bases': bases})",
        width=360,
    )
    bases, players = page.locator(".mk-su-base"), page.locator(".mk-player")
    bases.last.get_by_role("button", name="Ann's power-8 minion, power").click()
    expect(page.locator(".mk-su-inspector")).to_be_visible()
    assert sideways_scroll(page) == 0
    page.get_by_role("button", name="Score", exact=True).first.dblclick()
    expect(page.locator(".mk-report")).to_be_in_viewport()
    page.get_by_text("Players", exact=True).click()
    page.get_by_role("button", name="Bob's treasures: more").click(click_count=3)
    expect(players.last).to_contain_text("2 VP, 3 treasures")
    expect(bases).to_have_count(2)
    tap(page, "Score")
    expect(bases).to_have_count(1)
    tap(page, "Ann's power-8 minion")
    page.get_by_label("Or enter a real die").fill("1")
    tap(page, "End the turn")
    # The die takes Ann's 3, and without her +2 she has 8 against 9.
    expect(page.locator(".mk-report")).to_contain_text("the die shows 1")
    expect(players.last).to_contain_text("8 VP")
