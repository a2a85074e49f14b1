"""Munchkin positions: `rulings`, and the fields of `classic.game.arrange.Position`. A move names a card by its id."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...core.engine import Decision, Option
from ...core.faces import Face
from ...core.game import Game
from ...core.teaching.scene import NAMES, Group, Scene, seat_face
from ...core.words import plural
from ..game.arrange import Position
from ..game.arrange import arrange as arranged
from ..game.state import State
from ..game.view import Player, View


def arrange(position: Mapping[str, Any], ruleset: str = "classic") -> Game[State, View]:
    """The game that an exercise's `position` describes."""
    given = Position.from_dict({name: value for name, value in position.items() if name != "rulings"})
    players = [{"name": name} | seat.to_dict() for name, seat in zip(NAMES, given.players, strict=False)]
    rest = {name: value for name, value in given if name != "players"}
    return arranged(players, ruleset=ruleset, rulings=position.get("rulings"), **rest)


def _player(view: View, player: Player) -> Face:
    traits = " ".join(trait.title() for trait in player.races + player.classes) or "Human"
    name = f"{player.name} (you)" if player.seat == view.seat else player.name
    text = "Dead." if player.dead else f"{plural(player.hand_size, 'card')} in hand."
    return seat_face(player.seat, name, f"L{player.level}", kind=traits, text=text)


def scene(view: View, names: Sequence[str]) -> Scene:
    """What the learner sees of the game."""

    def faces(cards: Sequence[str]) -> list[Face]:
        return [view.card(card).face() for card in cards]

    groups = [Group("seats", f"{names[view.active]}'s turn", [_player(view, player) for player in view.players])]
    for seat, kit in enumerate(view.kits):
        cards = [
            replace(face, left="Not equipped") if face.id in kit.carried else face
            for face in faces(kit.belongings + kit.curses)
        ]
        groups.append(Group(f"table-{seat}", f"In front of {names[seat]}", cards))
    groups.append(Group("fight", "The fight", faces(view.fight.cards if view.fight else ())))
    groups.append(Group("spoils", "Face up", faces(view.spoils)))
    groups.append(Group("hand", "Your hand", faces(view.hand)))
    return Scene([group for group in groups if group.cards])


def facts(game: Game[State, View]) -> dict[str, Any]:
    """By seat: levels, strengths, hands (sizes), tables (card ids). Also dead, asked (a seat), fighting and winners."""
    view = game.view()
    tally = view.tally()
    return {
        "levels": list(view.levels),
        "strengths": [player.strength for player in view.players],
        "hands": list(view.hand_sizes),
        "tables": [list(kit.cards) for kit in view.kits],
        "items": [len(kit.items) for kit in view.kits],
        "dead": list(view.dead),
        "asked": game.decision.seat if game.decision else None,
        "fighting": tally is not None,
        "winners": game.winners,
    }


def idle(decision: Decision) -> Option | None:
    """The move that does nothing, if there is one."""
    # A runner may also play what can be played at any time, which is no way of running.
    ways = [option for option in decision.options if decision.topic != "run" or option.verb in ("run", "escape")]
    if len(ways) == 1 and decision.topic != "turn":
        return ways[0]
    return next((option for option in decision.options if option.verb == "pass"), None)
