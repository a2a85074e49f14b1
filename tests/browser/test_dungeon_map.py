from playwright.sync_api import expect

from munchkin_nb.quest import load_board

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
