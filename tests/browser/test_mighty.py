import re

from playwright.sync_api import expect

import munchkin_nb as mk


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_calculators_on_a_phone(show):
    page = show("import ipywidgets\nipywidgets.VBox([MightyTurnCalculator(), MightyRoundCalculator()])", width=360)
    turn, sheet = page.locator(".mk-mighty-turn"), page.locator(".mk-mighty-round")
    turn.get_by_role("button", name="Flower 9. Can't be played").click()
    expect(turn.locator(".mk-held")).to_contain_text("It doesn't match Elf 3")
    button(turn, "The pile").click()
    button(turn, "Wizard 8").press("Enter")
    expect(turn.locator(".mk-banner")).to_have_text("Take the pile, then lead any card.")
    sheet.get_by_label("Name 2").fill("<b>x</b>")
    sheet.get_by_label("Name 2").press("Enter")
    for _ in range(3):
        button(sheet, "<b>x</b>'s piles: more").click()
    expect(sheet.locator(".mk-banner")).to_contain_text("<b>x</b> loses with 3 Defeats")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_two_people_and_a_bot_share_a_screen(show, tmp_path):
    page = show('MightyTable(["person", "person", "bot"], names=["Ann", "Bo"], seed=1)')
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(str(frame))))
    page.reload()
    game, hand = mk.new_game("mighty", 3, seed=1), page.get_by_role("group", name="Your hand")
    button(page, "Fast").click()
    first = page.get_by_role("button", name="show my cards")
    name = re.search(r"I am (\w+)", first.inner_text())[1]
    expect(hand).to_have_count(0)
    first.click()
    button(page, "Hint").click()
    expect(page.locator(".mk-risk").first).to_contain_text("%risk")

    def sent(card):
        return any(re.search(rf"\b{card}\b", frame) for frame in frames if "comm_" in frame)

    mine = game.view(["Ann", "Bo"].index(name))
    assert all(map(sent, mine.hand))
    # The text of the opening rule names Spyke 3 and 4, and the bot may have opened.
    assert [card for card in mine.unseen if sent(card) and card not in ("Spyke 3", "Spyke 4")] == []

    with page.expect_download() as download:
        button(page, "Save").click()
    download.value.save_as(tmp_path / "night.json")
    hand.locator(".mk-legal").first.press("Enter")
    expect(page.locator(".mk-cover")).to_contain_text("Bo" if name == "Ann" else "Ann")
    expect(hand).to_have_count(0)
    button(page, "Undo").click()
    first.click()
    expect(hand.locator(".mk-card")).to_have_count(12)
    hand.locator(".mk-legal").first.click()
    expect(hand).to_have_count(0)
    page.locator("input[type=file]").set_input_files(tmp_path / "night.json")
    expect(page.locator(".mk-cover")).to_contain_text(name)


def test_the_table_rests_at_the_end_of_a_round(show):
    code = "table = MightyTable(seed=0)\nfor _ in range(35):\n    table.play(table.game.decision.options[-1])\ntable"
    page = show(code)
    button(page, "Fast").click()
    last_card, over = page.locator(".mk-legal"), page.get_by_text("Round 1 is over, with a Defeat for")
    last_card.or_(over).wait_for()
    if last_card.count():
        last_card.click()
    button(page, "Show my costliest move").click()
    expect(page.locator(".mk-risk[data-mark=played]")).to_be_visible()
    expect(over).to_be_visible()
    button(page, "Next round").click()
    expect(page.get_by_role("group", name="Your hand").locator(".mk-card")).to_have_count(9)
    expect(page.locator(".mk-legal").first).to_be_visible()
