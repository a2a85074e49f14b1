"""The phrases that verdicts, logs and widgets share."""

from collections.abc import Sequence

from ..core.verdict import Modifier, Step
from ..core.words import listed, plural
from . import rules
from .rules import Base, Minion, Payout

PLACES = {1: "first", 2: "second", 3: "third", 4: "fourth"}
TIMINGS = {rules.MANDATORY: "must", rules.OPTIONAL: "may", rules.DECLINED: "won't"}


def called(minion: Minion, names: Sequence[str]) -> str:
    """For example "Ghoul", "Ann's Ghoul" or "Ann's power-3 minion"."""
    name = minion.name or f"power-{minion.printed} minion"
    return name if minion.controller is None else f"{names[minion.controller]}'s {name}"


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def added_up(parts: Sequence[Modifier]) -> str:
    """For example "4 printed + 3 (the only monster here)"."""
    more = (f" {'−' if part.amount < 0 else '+'} {abs(part.amount)} ({part.label})" for part in parts[1:])
    return f"{parts[0].amount} {parts[0].label}{''.join(more)}"


def power_step(base: Base, minion: Minion, names: Sequence[str]) -> Step:
    """A minion's present power, and why."""
    parts = rules.power_parts(base, minion)
    text = f"{called(minion, names)} has power {rules.power(base, minion)}"
    if len(parts) > 1:
        text += f": {added_up(parts)}"
    if minion.cancelled:
        return Step(f"{text}. Its abilities are cancelled.", "smashup.monsters.cancelled")
    return Step(f"{text}.", parts[-1].rule)


def tags(minion: Minion) -> list[str]:
    """What has been done to a minion, in a word or two each."""
    marks = [mark.title() for mark in ("cancelled", "protected", "borrowed") if getattr(minion, mark)]
    return marks + ([f"{TIMINGS[minion.rally].capitalize()} +{rules.RALLY}"] if minion.rally else [])


def reach_steps(minion: Minion, names: Sequence[str]) -> list[Step]:
    """Whose cards, in each wording, can be used on a minion."""
    steps = []
    for wording, rule in rules.WORDINGS.items():
        who = [f"{name}'s" for seat, name in enumerate(names) if not rules.out_of_reach(wording, minion, seat)]
        whose = "anyone's" if len(who) == len(names) else listed(who, "or") or "nobody's"
        steps.append(Step(f"“{wording}”: {whose}", rule))
    others = listed(names[seat] for seat in rules.other_players(minion, len(names)))
    return [*steps, Step(f"To it, “other players” are {others}", "smashup.targeting.other_players")]


def place_steps(paid: Payout, names: Sequence[str]) -> list[Step]:
    steps = []
    for place, word in PLACES.items():
        if seats := [seat for seat in paid.draft if paid.places[seat] == place]:
            who, vp = listed(names[seat] for seat in seats), paid.vp[seats[0]]
            text = f"{who} tie for {word}: {vp} VP each." if seats[1:] else f"{who} is {word}: {vp} VP."
            steps.append(Step(text, "smashup.scoring.places"))
    return steps or [Step("Nobody has a minion here, so nobody gets VP.", "smashup.scoring.places")]


def tut_steps(paid: Payout, names: Sequence[str]) -> list[Step]:
    rule = "smashup.tut.several" if sum(paid.discards) > 1 else "smashup.tut.discard"
    return [
        Step(f"King Tut makes {names[seat]} discard {plural(cards, 'card')}, if able.", rule)
        for seat, cards in enumerate(paid.discards)
        if cards
    ]


def pool_step(base: Base) -> Step:
    return Step(f"The monsters here show {plural(rules.treasure_pool(base), 'treasure')}.", "smashup.treasure.pool")


def draft_steps(paid: Payout, names: Sequence[str]) -> list[Step]:
    """How a pool of one treasure or more is shared."""
    if not paid.draft:
        return [Step("With nobody there to take them, the treasures are discarded.", "smashup.treasure.draft")]
    shares = listed(f"{names[seat]} takes {paid.treasures[seat] or 'none'}" for seat in paid.draft)
    steps = [Step(f"Picking one at a time from first place down, {shares}.", "smashup.treasure.draft")]
    if len({paid.places[seat] for seat in paid.draft}) < len(paid.draft):
        steps.insert(0, Step("Tied players pick clockwise from the current player.", "smashup.treasure.ties"))
    return steps
