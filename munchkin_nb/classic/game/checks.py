"""The invariants of a position."""

from collections import Counter
from functools import lru_cache

from .catalog import Catalog
from .moves import STEPS
from .state import Ids, Kit, State
from .table import Table


@lru_cache(maxsize=4096)
def _kit_faults(catalog: Catalog, kit: Kit) -> tuple[Ids, str]:
    """A kit's cards, and what is wrong with it."""
    if not all(card in catalog.cards for card in kit.cards):
        return kit.cards, "has an unknown card"
    sheet, cards = catalog.sheet(kit), catalog.cards
    broken = {
        "has more Items equipped than the slots allow": sheet.cramped,
        "has something that is not an Item among their Items": not all(cards[item].is_item for item in kit.items),
        "has too many Classes": len(sheet.classes) > min(len({*sheet.classes}), 1 + bool(kit.super_munchkin)),
        "has too many Races": len(sheet.races) > min(len({*sheet.races}), 1 + bool(kit.half_breed)),
        "has Super Munchkin with no Class": kit.super_munchkin and not kit.classes,
        "has Half-Breed with no Race": kit.half_breed and not kit.races,
        "has Cheat! on no equipped Item": any(item not in kit.equipped for _, item in kit.cheats),
        "has a load that no Hireling carries": kit.load and not (kit.hireling and kit.load in kit.equipped),
    }
    return kit.cards, next((fault for fault, found in broken.items() if found), "")


def faults(g: Table, s: State) -> list[str]:
    if not g.players == len(s.levels) == len(s.kits) == len(s.hands) == len(s.fresh) == len(s.free_moves):
        return ["the position is for another number of players"]
    found = []
    cards = [*s.doors, *s.treasures, *s.bosses, *s.door_discards, *s.treasure_discards, *s.boss_discards]
    cards += s.shown + s.spoils + (s.fight.cards if s.fight else ()) + (s.waiting.cards if s.waiting else ())
    for seat, kit in enumerate(s.kits):
        in_play, fault = _kit_faults(g.catalog, kit)
        cards += in_play
        cards += s.hands[seat]
        if not fault:
            fault = _player_fault(g, s, seat, kit)
        if fault:
            found.append(f"{g.names[seat]} {fault}")
    if len(cards) != len(g.cards) or not g.catalog.ids.issubset(cards):
        counts = Counter(cards)
        found += [
            f"the card {id} is in {counts[id]} places" for id in {*g.cards, *cards} if counts[id] != (id in g.cards)
        ]
    found += [f"the step {frame.step} is unknown" for frame in s.stack if frame.step not in STEPS]
    if s.fight and (s.fight.helper == s.fight.fighter or (s.fight.boss and s.fight.helper is not None)):
        found.append("the fight has a helper that it can't have")
    return found


def _player_fault(g: Table, s: State, seat: int, kit: Kit) -> str:
    if not 1 <= s.levels[seat] <= g.goal - (seat not in s.winners):
        return f"is at Level {s.levels[seat]}"
    if seat in s.dead and (s.hands[seat] or kit.belongings or seat in s.winners):
        return "is dead, yet has cards or has won"
    if g.sheet(kit).overloaded and ("big", (seat,)) not in s.stack:
        return "has too many Big items"
    return "has made too many free moves" if s.free_moves[seat] < 0 else ""
