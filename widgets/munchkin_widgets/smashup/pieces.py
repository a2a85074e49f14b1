"""A Smash Up base as data for `pieces.js`, which the calculator, the sandbox and the game table all draw."""

from collections.abc import Iterable, Sequence
from typing import Any

from munchkin_nb.core.verdict import plain
from munchkin_nb.smashup import BASES, MONSTERS, BaseVerdict, rules, words
from munchkin_nb.smashup.cards import minion_face
from munchkin_nb.smashup.rules import Base, Minion

VP_LABELS = {"vp[0]": "First VP", "vp[1]": "Second VP", "vp[2]": "Third VP"}


def _minion(base: Base, minion: Minion, names: Sequence[str]) -> dict[str, Any]:
    parts = rules.power_parts(base, minion)
    return minion._asdict() | {
        "called": words.called(minion, names),
        "monster": minion.is_monster,
        "face": minion_face(base, minion).to_dict(),
        "why": words.added_up(parts),
        "changed": len(parts) > 1,
        "tags": words.tags(minion),
        "rule": MONSTERS[minion.name].rule if minion.is_monster else parts[-1].rule,
    }


def base_view(base: Base, names: Sequence[str], verdict: BaseVerdict) -> dict[str, Any]:
    card = BASES.get(base.name)
    faces = {each.id: face for face, each in enumerate(rules.hippogriff_prey(base), 1)}
    doomed = {each.id for each in rules.dragon_prey(base) if not each.protected}
    minions = [
        _minion(base, each, names)
        | {
            "risk": plain(verdict.risks.get(each.id)),
            "die": faces.get(each.id) if each.id in verdict.risks else None,
            "doomed": each.id in doomed,
        }
        for each in sorted(base.minions)
    ]
    return {
        "name": base.name or "The base",
        "vp": base.vp,
        "text": card and (card.text or "Its own ability is not modelled."),
        "rule": card and card.rule,
        "needed": verdict.breakpoint,
        "why": words.added_up(rules.breakpoint_parts(base)),
        "have": sum(verdict.powers),
        "missing": verdict.missing,
        "treasures": verdict.treasures,
        "minions": minions,
        "seats": [
            {
                "name": name,
                "power": verdict.powers[seat],
                "vp": plain(list(verdict.vp_odds[seat].items())),
                "treasures": plain(verdict.expected_treasures[seat]),
                "discards": plain(verdict.expected_discards[seat]),
            }
            for seat, name in enumerate(names)
        ],
    }


def monster_choices(bases: Iterable[Base]) -> list[dict[str, Any]]:
    """A face for each kind of monster, barred once all its copies are in play."""
    out = [each.name for base in bases for each in base.monsters]
    spent = {"why_not": "Every copy of it is in play.", "rule": "smashup.monsters.deck"}
    return [
        card.face().to_dict() | (spent if out.count(name) == card.copies else {}) for name, card in MONSTERS.items()
    ]


def base_choices() -> list[dict[str, str]]:
    return [
        {"value": name, "label": f"{name} ({card.breakpoint}; {'/'.join(map(str, card.vp))} VP)"}
        for name, card in sorted(BASES.items())
    ]
