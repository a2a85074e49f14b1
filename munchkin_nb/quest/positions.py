"""Set up any position, and play it by names: for lessons, notebooks and tests."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Annotated, Any

from ..core.chance import Chance
from ..core.engine import Setup
from ..core.errors import IllegalMove, MunchkinError
from ..core.game import Game, make_engine
from ..core.model import Model, at_most, whole
from ..core.rulings import Rulings
from ..core.words import quoted, tidy
from .cards import CARDS, find_card
from .game import QuestEngine, View
from .game.effects import call_boss
from .game.state import Player, State
from .game.turn import REST_OF_TURN, empty_dungeon
from .parts import Token
from .rules.gear import WEARABLE, Cards, in_the_way, without
from .rules.numbers import FEWEST_PLAYERS, GOLD, HEALTH, MOST_PLAYERS, STEPS

__all__ = ["arrange", "choose"]

_Names = Annotated[tuple[str, ...], at_most(200)]


class _Munchkin(Model):
    name: str = ""
    level: Annotated[int, whole(1, 20)] = 1
    room: str | None = None
    hand: _Names = ()
    worn: _Names = ()
    health: Annotated[int, whole(1, HEALTH)] = HEALTH
    gold: Annotated[int, whole(0, 10**6)] = GOLD
    steps: Annotated[int, whole(0, 99)] = STEPS


class _Position(Model):
    players: Annotated[tuple[_Munchkin, ...], at_most(MOST_PLAYERS)]
    monsters: dict[str, _Names]
    tokens: dict[str, Token]
    face_down: _Names
    pile: _Names
    draws: _Names


def _take(state: State, names: Iterable[str]) -> Cards:
    """Find these cards in the decks."""
    cards = tuple(find_card(name).id for name in names)
    for id in cards:
        card = CARDS[id]
        if card.kind == "boss":
            raise MunchkinError(f"{card.name} is a Boss. Give it as boss=, with a munchkin at the top Level.")
        if id not in state.decks[card.deck]:
            raise MunchkinError(f"{card.name} is used too often: the deck has {card.copies}. Use another card.")
        state.decks[card.deck] = without(state.decks[card.deck], id)
    return cards


def _only(cards: Cards, fits: Iterable[bool], place: str) -> Cards:
    for card, fit in zip(cards, fits, strict=True):
        if not fit:
            raise MunchkinError(f"{CARDS[card].name} can't be {place}. Use another card.")
    return cards


def _seat(engine: QuestEngine, state: State, given: _Munchkin) -> Player:
    hand, worn = _take(state, given.hand), _take(state, given.worn)
    _only(hand, (CARDS[card].deck != "monster" and CARDS[card].time != "now" for card in hand), "in a hand")
    _only(
        worn, (CARDS[id].kind in WEARABLE and not in_the_way(worn[:n], id) for n, id in enumerate(worn)), "worn there"
    )
    room = engine.board.number(given.room) if given.room else engine.entrance
    return Player(given.level, room, hand, worn, given.health, given.gold, given.steps)


def arrange(
    board: object = 1,
    players: Sequence[Mapping[str, Any]] = (),
    *,
    monsters: Mapping[str, Sequence[str]] | None = None,
    tokens: Mapping[str, str] | None = None,
    face_down: Sequence[str] = (),
    pile: Sequence[str] = (),
    draws: Sequence[str] = (),
    rolls: Sequence[int] = (),
    boss: bool | str = "The Eternal Doorman",
    rulings: Rulings | Mapping[str, Any] | None = None,
    seed: int = 1,
) -> Game[State, View]:
    """A game in seat 0's turn, just after its DxM draw. Cards and rooms go by name.

    Each of `players` may give `name`, `level`, `room`, `hand`, `worn`, `health`, `gold` and `steps`; there are at least
    two. `monsters` and `tokens` are by room, and seat 0 owns the monsters. Rooms are open unless in `face_down`.
    `draws` are the next cards of their decks, and `rolls` the next dice.
    """
    seats = [*players, *[{}] * (FEWEST_PLAYERS - len(players))]
    lists = {"players": seats, "face_down": face_down, "pile": pile, "draws": draws}
    position = _Position.from_dict({**lists, "monsters": monsters or {}, "tokens": tokens or {}})
    names = [each.name or f"Player {seat + 1}" for seat, each in enumerate(position.players)]
    extras = {"board": board, "boss": bool(boss)}
    setup = Setup.from_dict(
        {"players": len(names), "seed": seed, "rulings": rulings or {}, "names": names, "extras": extras}
    )
    engine = make_engine("quest", setup, Chance(seed, rolls))
    assert isinstance(engine, QuestEngine)
    state, number = empty_dungeon(engine), engine.board.number
    state.players = [_seat(engine, state, each) for each in position.players]
    down = set(map(number, position.face_down))
    marked = {number(room): token for room, token in position.tokens.items()}
    state.opened = tuple(room not in down for room in range(len(engine.rooms)))
    state.tokens = tuple(map(marked.get, range(len(engine.rooms))))
    for room, given in position.monsters.items():
        cards = _take(state, given)
        for card in _only(cards, (CARDS[card].deck == "monster" for card in cards), "a monster"):
            engine.place(state, card, number(room), 0)
    cards = _take(state, position.pile)
    state.pile = _only(cards, (bool(CARDS[card].item) for card in cards), "in the loot pile")
    for card in reversed(_take(state, position.draws)):
        state.decks[CARDS[card].deck] += (card,)
    if isinstance(boss, str):
        (chosen,) = _only((find_card(boss).id,), [find_card(boss).kind == "boss"], "the Boss")
        state.bosses = (*without(state.bosses, chosen), chosen)
    state.turn = 1
    state.stack += REST_OF_TURN
    if any(player.level >= engine.top_level for player in state.players):
        call_boss(engine, state)
    if faults := engine.faults(state):
        raise MunchkinError(f"This position is impossible: {faults[0]}.")
    return Game(engine, state)


def choose(game: Game[State, View], *labels: str) -> list[str]:
    """Make moves by words from their buttons, such as "go to Hall" or "end my turn". Gives what the log gained."""
    seen = len(game.log)
    for label in labels:
        options = {game.describe(option): option for option in (game.decision.options if game.decision else ())}
        fitting = [text for text in options if tidy(label) in tidy(text)]
        found = [text for text in fitting if tidy(label) == tidy(text)] or fitting
        if len(found) != 1:
            choices = "; ".join(found or options) or "none, as the game is over"
            raise IllegalMove(
                f"{quoted(label)} fits {'several moves' if found else 'no move'}. The choices: {choices}."
            )
        game.play(options[found[0]])
    return [line.text for line in game.log[seen:]]
