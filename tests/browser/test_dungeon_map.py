from playwright.sync_api import expect

from munchkin_nb.quest import load_board
from tests.browser.checks import sideways_scroll

PAGE = """from munchkin_nb.quest import row_of_rooms
display(DungeonMap(row_of_rooms('<b>x</b>', 'B')), RouteCalculator())"""


def test_walk_edit_and_save_a_map_then_find_a_route(show):
    page = show(PAGE)
    dungeon, route = page.locator(".mk-dungeon-map"), page.locator(".mk-route")
    dungeon.get_by_role("button", name="<b>x</b>. 1 Step away").press("Enter")
    expect(dungeon.get_by_role("img", name="You, in <b>x</b>")).to_be_visible()
    dungeon.get_by_role("button", name="Edit").click()
    dungeon.get_by_role("button", name="Add a room at 2, 1").click()
    dungeon.get_by_role("button", name="Door between B and Room 4").click()
    dungeon.get_by_role("button", name="Wall", exact=True).click()
    expect(dungeon.locator(".mk-problem")).to_contain_text('"Room 4" is cut off')
    dungeon.get_by_role("button", name="Secret door", exact=True).click()
    expect(dungeon.locator(".mk-sound")).to_be_visible()
    with page.expect_download() as saved:
        dungeon.get_by_role("button", name="Save map").click()
    assert load_board(saved.value.path()).junctions[-1].type == "secret"

    route.get_by_role("button", name="Locked door between").click()
    route.get_by_role("button", name="Unlocked with a key").click()
    route.get_by_role("button", name="Cellar. 1 Step away").click()
    expect(route.locator(".mk-banner")).to_contain_text("Cellar is 1 Step away")


def test_a_stamp_leaves_the_signs_in_sight_and_quick_taps_all_count(show):
    room = "{'name': 'W' * 80, 'search': 1, 'signs': [{'who': 'elf', 'bonus': 1}]}"
    code = f"from munchkin_nb.quest import row_of_rooms\nDungeonMap(row_of_rooms({room}, junctions=['secret']))"
    page = show(code, width=360)
    page.get_by_role("button", name="3 Steps away").click()
    page.get_by_role("button", name="Looted", exact=True).click()
    stamp, signs = page.locator(".mk-room-token").bounding_box(), page.locator(".mk-sign").first.bounding_box()
    assert stamp["y"] + stamp["height"] / 2 < signs["y"]
    assert sideways_scroll(page) == 0
    page.get_by_role("button", name="Edit").click()
    page.get_by_role("button", name="Secret door between").click()
    page.get_by_role("button", name="Steps to cross: more").click(click_count=3)
    expect(page.locator(".mk-problem")).to_contain_text("takes 6 Steps")
    assert sideways_scroll(page) == 0
    page.get_by_role("button", name="Search +1").click()
    page.get_by_role("button", name="Elf sign: more").click(click_count=3)
    expect(page.get_by_label("Elf sign", exact=True)).to_have_value("4")
    page.get_by_role("button", name="Walk", exact=True).click()
    expect(page.locator(".mk-step-tokens")).to_contain_text("0 Steps")
    page.reload()
    expect(page.locator(".mk-room-notes")).to_contain_text("It is looted.")
