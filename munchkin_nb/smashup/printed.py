"""The monsters and bases. The numbers are the game's; the wording is ours."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.drawing import Picture, drawn
from ..core.faces import Face
from ..core.words import plural

DRAGON = "Plutonium Dragon"
BIGFOOT = "Bigfoot"
HIPPOGRIFF = "Hippogriff"
TROLL = "Web Troll"
KNIGHT = "Knight of the Living Dead"
TUT = "King Tut"
GHOUL = "Ghoul"
POULTRYGEIST = "Poultrygeist"

GAUNTLET = "The Gauntlet"
WHACK_A_GHOUL = "Whack-A-Ghoul"
BASTION = "Bastion"


@drawn
class MonsterCard(NamedTuple):
    """One of the eight kinds of monster."""

    name: str
    copies: int
    power: int
    treasures: int
    undead: bool
    icon: str
    text: str
    rule: str

    def face(self) -> Face:
        return Face(
            self.name,
            self.name,
            kind="Undead monster" if self.undead else "Monster",
            colour="grey" if self.undead else "brown",
            icon=self.icon,
            corner=str(self.power),
            text=self.text,
            right=plural(self.treasures, "treasure"),
            value=self.power,
        )

    def _picture(self) -> Picture:
        return self.face()._picture()


@drawn
class BaseCard(NamedTuple):
    """What is printed on a base. `text` is empty where its ability is not modelled."""

    name: str
    faction: str
    breakpoint: int
    vp: tuple[int, int, int]
    monster_number: int
    text: str = ""
    rule: str = "smashup.bases.list"

    def _picture(self) -> Picture:
        return base_face(self.name, self.breakpoint, self.vp)._picture()


# fmt: off
MONSTERS = {card.name: card for card in (
    MonsterCard(DRAGON, 1, 5, 3, False, "dragon",
                "As each turn ends, it destroys every minion here of power 2 or less.", "smashup.dragon.burn"),
    MonsterCard(BIGFOOT, 2, 4, 2, False, "footprint",
                "+3 power while no other monster is here.", "smashup.bigfoot.power"),
    MonsterCard(HIPPOGRIFF, 3, 3, 1, False, "feather",
                "Before scoring, a random non-monster here of power 3 or less dies.", "smashup.hippogriff.strike"),
    MonsterCard(TROLL, 4, 1, 0, False, "web",
                "When played, it brings the deck's next monster along.", "smashup.troll.chain"),
    MonsterCard(KNIGHT, 1, 5, 2, True, "helmet",
                "Every other monster here gives it +1 power.", "smashup.knight.power"),
    MonsterCard(TUT, 2, 4, 2, True, "crown",
                "Winning this base costs a card from your hand.", "smashup.tut.discard"),
    MonsterCard(GHOUL, 3, 3, 1, True, "skull",
                "Once destroyed, it is the next card of the monster deck.", "smashup.ghoul.return"),
    MonsterCard(POULTRYGEIST, 4, 2, 1, True, "ghost",
                "Every other undead here gives it +1 power.", "smashup.poultrygeist.power"),
)}
"""The 8 kinds of monster, by name."""

BASES = {card.name: card for card in (
    BaseCard("Hotel of Holiness", "Clerics", 15, (4, 3, 2), 2),
    BaseCard(WHACK_A_GHOUL, "Clerics", 12, (3, 2, 1), 3,
             "Undead played here go under the monster deck.", "smashup.bases.whack_a_ghoul"),
    BaseCard("The Mines", "Dwarves", 18, (4, 2, 1), 2),
    BaseCard("Treasure Bath", "Dwarves", 12, (2, 0, 0), 1),
    BaseCard("Helper's Hollow", "Elves", 17, (3, 2, 1), 2),
    BaseCard("Treehouse", "Elves", 15, (4, 2, 1), 2),
    BaseCard("Birthday Party", "Halflings", 20, (4, 2, 1), 1),
    BaseCard("Subterranean Lair", "Halflings", 23, (5, 3, 2), 1),
    BaseCard("Dimension Doors", "Mages", 20, (4, 2, 1), 1),
    BaseCard("Mage's Tower", "Mages", 18, (4, 3, 2), 1),
    BaseCard("Garrison", "Orcs", 12, (3, 2, 1), 2),
    BaseCard("The Pits", "Orcs", 16, (4, 2, 1), 2),
    BaseCard("The Coffers", "Thieves", 18, (4, 2, 1), 2),
    BaseCard("Thieves' Guild", "Thieves", 19, (4, 3, 2), 1),
    BaseCard(BASTION, "Warriors", 11, (3, 2, 2), 3,
             "A monster that you destroy here pays 1 more treasure.", "smashup.bases.bastion"),
    BaseCard(GAUNTLET, "Warriors", 14, (5, 3, 2), 3,
             "A monster destroyed here is replaced from the deck.", "smashup.bases.gauntlet"),
)}
"""The 16 Munchkin bases, by name."""
# fmt: on

MONSTER_DECK = tuple(card.name for card in MONSTERS.values() for _ in range(card.copies))


def base_face(name: str, breakpoint: int, vp: Sequence[int]) -> Face:
    text, prizes = BASES[name].text if name in BASES else "", "VP " + " / ".join(map(str, vp))
    return Face("base", name or "The base", "Breakpoint", "teal", "castle", str(breakpoint), text, prizes)
