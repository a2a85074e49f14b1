"""Static pictures of a map, a route and a view of Quest."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from ..core.drawing import (
    SEAT_COLOURS,
    Part,
    Picture,
    Tile,
    Way,
    felt,
    figures,
    floor_plan,
    panel,
    quiet,
    row,
    seat,
    stack,
)
from ..core.faces import Face, card_tags, cards
from ..core.words import listed, plural
from .board.plan import Draft
from .cards import CARDS
from .floor_plan import places
from .parts import Junction
from .rooms import Room
from .rules import crossing_cost
from .scenarios import Route

if TYPE_CHECKING:
    from .game import Standee, View
    from .walkabout import Walkabout

Piece = tuple[int | None, str, str]
"""A room's number, with the words and the colour of what stands there."""

_ARROWS = {"north": "↑", "east": "→", "south": "↓", "west": "←"}
_DECKS = {"treasure": "Treasures", "dxm": "DxM cards", "monster": "Monsters"}


def _signs(room: Room) -> Iterator[str]:
    if room.search is not None:
        yield f"Search {room.search:+d}"
    yield from (f"{sign.who.title()} {sign.bonus:+d}" for sign in room.signs)
    if room.arrow:
        yield _ARROWS[room.arrow]


def _dungeon(
    squares: Sequence[tuple[int, int]],
    rooms: Sequence[Room | None],
    junctions: Iterable[tuple[int, Junction, Sequence[int]]],
    pieces: Sequence[Piece] = (),
    tokens: Sequence[str | None] = (),
    unlocked: Collection[int] = (),
) -> Part:
    tiles = []
    for number, (square, room) in enumerate(zip(squares, rooms, strict=True)):
        here = [(words, colour) for at, words, colour in pieces if at == number]
        if tokens and (token := tokens[number]):
            here.append((token.title(), "grey"))
        printed = (room.name, room.icon, " ".join(_signs(room))) if room else ("", "", "")
        tiles.append(Tile(*square, *printed, here))
    ways = [
        Way(
            ends,
            "unlocked" if junction.unlocked or number in unlocked else junction.type,
            crossing_cost(junction) if junction.type == "secret" else None,
        )
        for number, junction, ends in junctions
    ]
    return floor_plan(tiles, ways)


def _monsters(standees: Iterable["Standee"]) -> list[Piece]:
    faces = ((each.room, CARDS[each.card].face()) for each in standees)
    return [(room, f"{face.name} {face.corner}", "orange") for room, face in faces]


def _faces(ids: Iterable[str]) -> list[Face]:
    return [CARDS[id].face() for id in ids]


def dungeon_map(board: Draft, walk: "Walkabout | None" = None) -> Picture:
    """With a walk, its pawn, monsters and tokens too."""
    squares = [(room.x, room.y) for room in board.rooms]
    junctions = [(number, board.junctions[number], ends) for number, ends in board.links().items()]
    if walk:
        pieces = [(walk.room, "You", "blue"), *_monsters(walk.monsters)]
        plan = _dungeon(squares, board.rooms, junctions, pieces, walk.tokens, walk.unlocked)
    else:
        plan = _dungeon(squares, board.rooms, junctions)
    return panel(
        f"Quest map: {plural(len(board.rooms), 'room')}, {plural(len(board.junctions), 'junction')}",
        plan,
        figures({"Steps left": walk.steps}) if walk else None,
        *(quiet(problem.text) for problem in board.problems()),
    )


def route_map(route: Route) -> Picture:
    rooms = [Room.model_construct(**place) for place in places(route)]
    junctions = zip(range(len(route.junctions)), route.junctions, route.ends(), strict=True)
    pieces = [(route.number(route.start), "You", "blue"), (route.number(route.goal), "The goal", "green")]
    plan = _dungeon([(room.x, room.y) for room in rooms], rooms, junctions, pieces)
    return stack(plan, figures({"Steps": route.steps}))


def _fight(view: "View") -> list[Part]:
    if not (view.fight and view.combat):
        return []
    who = listed(view.seats[each].name for each in view.fight.side)
    foes = _faces(each.card for each in view.monsters if each.id in view.fight.monsters)
    played = _faces(play.card for play in view.fight.plays)
    return [cards(f"Against {who}", foes, view.combat._rule().headline), cards("Played", played)]


def table(view: "View") -> Picture:
    seats = (
        seat(
            n,
            each.name,
            each.level,
            "Level",
            (
                f"Strength {each.strength}",
                "dead" if each.room is None else f"{each.health} Health",
                f"{each.gold:,} gold",
                plural(each.steps, "Step"),
                plural(each.cards, "card"),
            ),
            card_tags(_faces(each.worn)),
            active=n == view.active,
        )
        for n, each in enumerate(view.seats)
    )
    pawns = [(each.room, each.name, SEAT_COLOURS[n]) for n, each in enumerate(view.seats)]
    layout, pieces = view.layout, pawns + _monsters(view.monsters)
    junctions = zip(range(len(layout.ends)), layout.junctions, layout.ends, strict=True)
    return stack(
        row(*seats),
        _dungeon(layout.squares, view.rooms, junctions, pieces, view.tokens, view.unlocked),
        felt(*_fight(view), cards("The loot pile", _faces(view.pile))),
        figures({_DECKS[deck]: count for deck, count in view.decks.items()}),
        cards("Your hand", _faces(view.hand)),
    )
