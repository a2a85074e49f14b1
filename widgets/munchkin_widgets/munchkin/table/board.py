"""A seat's view of a Munchkin game, as the data that the table draws."""

from collections.abc import Mapping, Sequence
from typing import Any

from munchkin_nb import Option
from munchkin_nb.classic.game import Player, View

from ..combat.outcome import scoreboard, stakes

_DECKS = (("Doors", "door", "brown"), ("Treasures", "chest", "yellow"), ("Bosses", "crown", "grey"))


def _state(view: View, player: Player, card: str) -> str:
    """What sets a card in play apart from one that simply works."""
    kit = player.kit
    if card in kit.carried:
        return "carried"
    if card in kit.equipped and not view.works(card, player.seat):
        return "can't use"
    if card == kit.load:
        return "on the Hireling"
    return "cheated" if any(card == item for _, item in kit.cheats) else ""


def _player(view: View, player: Player) -> dict[str, Any]:
    return {
        "seat": player.seat,
        "level": player.level,
        "strength": player.strength,
        "traits": [*player.races, *player.classes],
        "sex": player.kit.sex,
        "hand": player.hand_size,
        "limit": player.hand_limit,
        "dead": player.dead,
        "cards": [{"id": card, "state": _state(view, player, card)} for card in player.kit.cards],
    }


def _fight(view: View) -> dict[str, Any] | None:
    fight, scenario, count = view.fight, view.scenario(), view.tally()
    if not (fight and scenario and count):
        return None
    verdict = scenario._rule()
    score = scoreboard(verdict, boss=bool(fight.boss))
    if fight.running:
        score |= {"result": "Lost", "detail": "Time to run"}
    ours = [boost.card for boost in fight.boosts if boost.card and boost.side == "munchkins"]
    placed = {fight.boss, *ours, *(monster.card for monster in fight.monsters)}
    return {
        "score": score,
        "stakes": stakes(scenario, verdict),
        "seats": fight.seats,
        "boss": fight.boss,
        "monsters": [
            {"id": monster.card, "mate": monster.family != place, "out": bool(monster.removed), "strength": strength}
            for place, (monster, strength) in enumerate(zip(fight.monsters, count.foe_strengths, strict=True))
        ],
        "for_us": ours,
        "for_them": [card for card in fight.cards if card not in placed],
        "ours": [part._asdict() for part in count.munchkin_modifiers],
        "theirs": [part._asdict() for part in count.monster_modifiers],
    }


def board(view: View, options: Sequence[Option], refusals: Mapping[str, Mapping[str, str]]) -> dict[str, Any]:
    """`refusals` says why each idle card in the hand can't be played. `faces` has every card that the rest names."""
    tops = (view.top_door_discard, view.top_treasure_discard, view.top_boss_discard)
    fight = view.fight
    in_fight = (*fight.cards, *(monster.card for monster in fight.monsters), fight.boss) if fight else ()
    in_play = [card for kit in view.kits for card in kit.cards]
    offered = [str(option.card) for option in options if option.card is not None]
    named = (*view.hand, *in_play, *in_fight, *view.shown, *view.spoils, *view.picked, *tops, *offered)
    return {
        "faces": {id: view.card(id).face(**refusals.get(id, {})).to_dict() for id in dict.fromkeys(named) if id},
        "players": [_player(view, player) for player in view.players],
        "goal": view.winning_level,
        "active": None if view.phase == "setup" else view.active,
        "turn": view.turn,
        "phase": view.phase,
        "hand": view.hand,
        "fight": _fight(view),
        "face_up": view.shown,
        "spoils": view.spoils,
        "picked": view.picked,
        "roll": view.roll and view.roll._asdict(),
        "decks": [
            {"name": name, "icon": icon, "colour": colour, "count": count, "discards": discards, "top": top}
            for (name, icon, colour), count, discards, top in zip(
                _DECKS, view.piles, view.piles[3:], tops, strict=False
            )
        ],
    }
