"""Static pictures of a view of Munchkin, with or without Bosses, and of a set of cards."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING

from ..core.drawing import Part, Picture, felt, figures, fold, panel, row, seat, stack
from ..core.faces import Face, card_tags, cards, said
from ..core.words import listed, plural
from .cards import CardSet
from .cards.card import LOOKS

if TYPE_CHECKING:
    from .game import Player, View

_DECKS = ("Doors", "Treasures", "Bosses")
_IN_FULL = 12


def _faces(view: "View", ids: Iterable[str | None]) -> list[Face]:
    return [view.card(id).face() for id in ids if id]


def _player(view: "View", player: "Player") -> Part:
    in_play = [
        replace(face, name=f"{face.name} (carried)", corner="", colour="grey")
        if face.id in player.kit.carried
        else face
        for face in _faces(view, player.kit.cards)
    ]
    facts = f"Strength {player.strength}", plural(player.hand_size, "card"), "dead" * player.dead
    active = player.seat == view.active and view.phase != "setup"
    return seat(player.seat, player.name, player.level, "Level", facts, card_tags(in_play), active=active)


def _fight(view: "View") -> list[Part]:
    fight, count = view.fight, view.tally()
    if not (fight and count):
        return []
    who = listed(view.referee.names[each] for each in fight.seats)
    monsters = [fight.monsters[place].card for place in fight.standing]
    known = {fight.boss, *(monster.card for monster in fight.monsters)}
    score = f"{who}: {count.munchkin_strength} against {count.monster_strength}"
    state = "running away" if fight.running else "winning" if count.wins else "losing"
    return [
        cards("The fight", _faces(view, [fight.boss, *monsters]), f"{score}, {state}."),
        cards("Played", _faces(view, (each for each in fight.cards if each not in known))),
    ]


def table(view: "View") -> Picture:
    tops = view.top_door_discard, view.top_treasure_discard, view.top_boss_discard
    piles = list(zip(_DECKS, view.piles, view.piles[3:], strict=False))
    return stack(
        row(*(_player(view, player) for player in view.players)),
        felt(
            *_fight(view),
            cards("Face up", _faces(view, view.shown)),
            cards("To pick from", _faces(view, view.spoils)),
            cards("Last discarded", _faces(view, tops), small=True),
        ),
        figures({name: f"{left} left, {gone} discarded" for name, left, gone in piles if left or gone}),
        cards("Your hand", _faces(view, view.hand)),
        cards("In the deal", _faces(view, view.picked), small=True),
    )


def card_set(cards_in_it: CardSet) -> Picture:
    """A dozen in full, one's own first and then one of each kind, and the rest by name."""
    kinds: Counter[str] = Counter()
    ranked: list[tuple[bool, int, Face]] = []
    for design in cards_in_it.designs:
        face = design.first(cards_in_it.home_made).face()
        copies = replace(face, left=f"{face.left} ×{design.copies}".strip()) if design.copies > 1 else face
        ranked.append((len(ranked) < len(cards_in_it.designs) - len(cards_in_it.own), kinds[design.kind], copies))
        kinds[design.kind] += design.copies
    faces = [face for *_, face in sorted(ranked, key=lambda each: each[:2])]
    rest = sorted(faces[_IN_FULL:], key=lambda face: (face.colour, face.value))
    title = plural(len(cards_in_it), "card") + ", with the practice deck" * cards_in_it.practice
    counts = figures({LOOKS[kind][0]: count for kind, count in kinds.items()})
    more = fold(f"▸ {len(rest):,} more", card_tags(rest)) if rest else None
    drawing = panel(title, counts, cards("", faces[:_IN_FULL]), more)
    return drawing.saying(stack(title, counts, *map(said, faces)).text)
