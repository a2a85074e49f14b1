"""A fight's verdict in the few words that a scoreboard has room for."""

from collections import Counter
from fractions import Fraction
from typing import Any

from munchkin_nb.core.words import listed, percent, plural
from munchkin_nb.lab.fights.kinds import BOSS, QUEST


def _dice(dice: tuple[int, ...]) -> str:
    return " ".join(f"+ {count}d{sides}" for sides, count in Counter(dice).items())


def scoreboard(verdict: Any, boss: bool = False) -> dict[str, Any]:
    """What `scoreboard.js` draws, for a verdict of any of the three kinds."""
    margin = verdict.munchkin_strength - verdict.monster_strength
    ours, theirs = (_dice(getattr(verdict, side, ())) for side in ("munchkin_dice", "monster_dice"))
    if verdict.outcome == "open":
        tone, result, detail = "even", f"{percent(verdict.win)} win", f"+{verdict.needed} would make it sure"
    elif verdict.outcome == "win":
        tone, result, detail = "good", "Winning", f"Ahead by {margin}" if margin > 0 else "Wins the tie"
        if ours or theirs:
            detail = "Whatever the dice"
        elif getattr(verdict, "to_stop", None) == 0 or not verdict.monster_modifiers:
            detail = "No monster is left"
    else:
        tone, result = ("even", "A draw") if verdict.outcome == "draw" else ("bad", "Losing")
        tie = margin == 0 and verdict.outcome == "lose"
        detail = f"{'Ties lose: need' if tie else 'Need'} +{verdict.needed} to win"
    return {
        "tone": tone,
        "result": result,
        "detail": detail,
        "munchkins": {"label": "Munchkins", "picture": "munchkin", "strength": verdict.munchkin_strength, "dice": ours},
        "monsters": {
            "label": "Boss" if boss else "Monsters",
            "picture": "crown" if boss else "monster",
            "strength": verdict.monster_strength,
            "dice": theirs,
        },
    }


def _names(fight: Any) -> dict[str, str]:
    munchkins = {role: getattr(fight, role, None) for role in ("fighter", "helper")}
    return {role: munchkin.name or role.title() for role, munchkin in munchkins.items() if munchkin}


def _rewards(fight: Any, verdict: Any) -> list[tuple[str, str]]:
    """What a win pays, whether or not this is one."""
    names = _names(fight)
    if fight.kind == BOSS or (fight.kind == QUEST and fight.against_boss):
        return [("trophy", f"{names['fighter']} wins the game")]
    if verdict.outcome != "win":
        verdict = fight.model_copy(update={"monster_boosts": (*fight.monster_boosts, -verdict.needed)})._rule()
    rewards = [("chest", plural(verdict.treasures, "Treasure"))]
    for role, name in names.items():
        before, after = getattr(fight, role).level, getattr(verdict, f"{role}_level", None)
        if after and after > before:
            rewards.append(("level", f"{name}: Level {before} → {after}"))
    if winners := [names[role] for role in getattr(verdict, "winners", ())]:
        rewards.append(("trophy", f"{listed(winners)} {'win' if len(winners) > 1 else 'wins'} the game"))
    return rewards


def stakes(fight: Any, verdict: Any) -> dict[str, Any]:
    """What winning pays, what losing costs, and the chances."""
    names = _names(fight)
    escapes: dict[str, Fraction | None] = {
        f"{name} escapes": getattr(verdict, f"{role}_escape") for role, name in names.items()
    }
    costs = []
    if fight.kind == BOSS and verdict.outcome == "lose":
        before, after = fight.fighter.level, verdict.fighter_level
        costs = [f"{names['fighter']}: Level {before} → {after}" if after < before else "Lowest already: no level lost"]
        if len(verdict.monsters) == 1:
            escapes = {}
    chances = ("win", "draw", "lose") if verdict.outcome == "open" else ()
    return {
        "chances": [{"name": name, "chance": str(getattr(verdict, name))} for name in chances],
        "rewards": [{"icon": icon, "text": text} for icon, text in _rewards(fight, verdict)],
        "costs": costs,
        "escapes": [{"label": label, "chance": str(chance)} for label, chance in escapes.items() if chance is not None],
    }
