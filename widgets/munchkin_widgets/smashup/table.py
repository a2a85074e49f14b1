"""The table of the Smash Up practice game."""

from collections.abc import Sequence
from typing import Any

from munchkin_nb import Option
from munchkin_nb.smashup import rules
from munchkin_nb.smashup.cards import FACTIONS, aim_of, card_face
from munchkin_nb.smashup.game import View
from munchkin_nb.smashup.verdict import judge_base

from ..kit.table import GameTable
from .pieces import base_view


class SmashUpTable(GameTable):
    """The practice game, for 2 to 4 people or bots."""

    ruleset = "smashup"
    default_players = 3

    def _card(self, view: View, seat: int, place: int, options: Sequence[Option]) -> dict[str, Any]:
        card = view.hand[place]
        face = card_face(card, seat).to_dict() | {"id": f"{card}/{view.hand[:place].count(card)}", "card": card}
        targets = {option.target for option in options if option.card == card}
        if options and not targets:
            return face | self._why_not(Option("play", card))
        if options and options[0].verb == "play" and aim_of(card) == "minion":
            others = (minion.id for base in view.bases for minion in base.minions if minion.id not in targets)
            face["refusals"] = {str(id): self._why_not(Option("play", card, id)) for id in others}
        return face | {"aim": aim_of(card)}

    def _board(self, view: View, seat: int | None, options: Sequence[Option]) -> dict[str, Any]:
        names = self.game.names
        return {
            "goal": rules.WINNING_VP,
            "current": view.current,
            "scoring": view.scoring,
            "players": [
                {"faction": FACTIONS[n].name, "vp": vp, "hand": view.hand_sizes[n], "deck": view.deck_sizes[n]}
                for n, vp in enumerate(view.vp)
            ],
            "bases": [base_view(base, names, judge_base(base, names, view.current)) for base in view.bases],
            "hand": [] if seat is None else [self._card(view, seat, place, options) for place in range(len(view.hand))],
            "monster_deck": view.monster_deck,
            "monster_discard": len(view.monster_discard),
        }
