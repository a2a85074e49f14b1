"""Advice, against every way that the game itself lets a hand be played."""

from collections import Counter
from random import Random

import pytest

from munchkin_nb import IllegalMove, judge, read_scenario
from munchkin_nb.classic.cards import practice_set
from munchkin_nb.classic.game import arrange
from munchkin_nb.core.engine import Option
from munchkin_nb.lab import cheapest_stop, cheapest_win
from munchkin_nb.lab.fights.cards import played

SEEDS = 200
CARDS = practice_set()
PASS = Option("pass")
CLASSES, RACES = ["warrior", "wizard", "thief", "cleric"], ["elf", "dwarf", "halfling"]
# A scenario has no discard pile, and no rival's hand or table, for these to use.
UNSEEN = {"take_discard", "swap_class", "swap_race", "take_card", "all_gain_level", "draw_treasures"}
RIVALRY = {"steal_level", "not_for_leader", "transfer", "wandering_monster", "swap_monster"}
HELD = [card for card in CARDS.of_kind() if card.kind not in ("monster", "item") and not card.does & UNSEEN]
MONSTERS = [card for card in CARDS.of_kind("monster") if card.level <= 12 and not card.does & {"toll", "no_fight_swap"}]
ITEMS = [card for card in CARDS.of_kind("item") if card.bonus and not card.big]


def seeded_fight(seed, adviser):
    """Seat 0 in a fight, with `adviser` to play. One fight in four is against a Boss, and some have two monsters."""
    dice = Random(seed)
    first, second, spare = dice.sample(MONSTERS, 3)
    table = dice.sample(CLASSES, dice.randint(0, 1)) + dice.sample(RACES, dice.randint(0, 1)) + [dice.choice(ITEMS).id]
    hand = [card.id for card in dice.sample([*HELD, spare], 4)]
    seats = [{"level": dice.randint(1, 9), "table": table}, {"level": 1}, {"level": 1, "hand": []}]
    seats[adviser]["hand"] = hand
    if adviser and seed % 2:
        seats[1]["table"] = ["thief"]
    if joined := dice.random() < 0.3:
        seats[2]["hand"] = ["Wandering Monster", second.id]
    boss = {"ruleset": "bosses", "bosses": ["Home Advantage"]} if seed % 4 == 3 and not adviser else {}
    game = arrange(seats, doors=[first.id], **boss)
    game.play(Option("boss" if boss else "kick"))
    while game.view().fight and game.decision:
        topic, seat, options = game.decision.topic, game.decision.seat, game.decision.options
        if joined and (entrance := [each for each in options if seat == 2 and each.verb == "wandering_monster"]):
            game.play(entrance[0])
            joined = False
        elif (topic, seat, joined) == ("fight", adviser, False):
            return game
        elif topic in ("fight", "meet") and not game.view().fight.running:
            game.play(PASS)
        else:
            break
    return None


def cheapest_by_brute_force(game, seat):
    """The fewest cards and least gold from the hand that get the fighter a kill, or for a rival make them lose."""
    start = game.view(seat)
    held, table, seen = set(start.hand), start.kits[0], set()

    def cost(view):
        gone = held - set(view.hand)
        return len(gone), sum(view.card(id).gold or 0 for id in gone)

    def keeps_the_table(kit):
        return seat or (kit.items == table.items and len(kit.character) >= len(table.character))

    def cheapest(game, before):
        view, decision = game.view(seat), game.decision
        fight = view.fight
        if not fight:
            killed = not seat and view.levels[0] > before.levels[0]
            return cost(view) if killed and keeps_the_table(view.kits[0]) else None
        if fight.fighter or fight.running or not decision or not keeps_the_table(view.kits[0]):
            return None
        if decision.topic == "fight" and decision.seat == 0:
            if view.tally().wins == (seat == 0):
                return cost(view)
            key = (view.hand, view.levels, view.kits, fight._replace(cards=(), boosts=frozenset(fight.boosts)))
            if key in seen:
                return None
            seen.add(key)
        options = decision.options
        if decision.topic == "fight":
            own = [each for each in options if each != PASS and each.verb not in ("ask", "steal", "drop")]
            options = [each for each in own if each.card in (None, *held)] if decision.seat == seat else [PASS]
        elif decision.topic == "pay":
            options = [each for each in options if each.card in held]
        found = []
        for option in options:
            (twin := game.copy()).play(option)
            found.append(cheapest(twin, view))
        # Whoever else has a choice makes the one that suits the adviser least.
        return (min if decision.seat == seat else max)(found, key=lambda cost: cost or (99, 0), default=None)

    return cheapest(game, start)


def settles(plan, seat):
    verdict = plan.scenario.judge()
    if seat:
        return verdict.outcome == "lose"
    kills = any(monster.removed in (None, "killed") for monster in verdict.monsters)
    return verdict.outcome == "win" and kills and not plan.given_up


@pytest.mark.parametrize("seat", [0, 1], ids=["win", "stop"])
def test_advice_is_the_cheapest_that_the_game_allows(seat):
    sizes = Counter()
    for seed in range(SEEDS):
        game = seeded_fight(seed, seat)
        if not game or game.view().tally().wins == (seat == 0):
            continue
        view = game.view(seat)
        if seat:
            advice = cheapest_stop(view.scenario(), view.hand, thief=bool(view.kits[seat].classes))
        else:
            advice = cheapest_win(view.scenario(), view.hand)
        advised = [(len(plan.cards), plan.gold) for plan in advice.plans if settles(plan, seat)]
        cheapest = cheapest_by_brute_force(game, seat)
        assert min(advised, default=None) == cheapest, (seed, view.hand, view.scenario().to_dict())
        sizes[cheapest and cheapest[0]] += 1
    assert min(sizes[size] for size in (None, 1, 2)) >= 5, sizes


def test_a_card_played_into_a_scenario_does_what_it_does_in_the_game():
    compared = set()
    for game in filter(None, (seeded_fight(seed, 0) for seed in range(SEEDS))):
        view = game.view(0)
        held = [view.card(id) for id in view.hand]
        # The rest turn on the rivals, whom a scenario leaves out, or take a second card along.
        for card in (each for each in held if each.kind != "monster" and not each.does & RIVALRY):
            ways = [each for each in game.decision.options if each.card == card.id]
            ways = [each for each in ways if each.verb not in ("curse", "level_up") or each.target == 0]
            try:
                verdict = judge(played(card, view.scenario(), CARDS, held)[0])
            except IllegalMove:
                assert not ways, (card, view.scenario())
                continue
            assert ways, (card, view.scenario())
            (twin := game.copy()).play(min(ways, key=lambda each: each.verb == "boost"))
            if twin.decision and twin.decision.topic == "fight":
                count = twin.view().tally()
                assert (verdict.munchkin_strength, verdict.monster_strength) == count[:2], (card, view.scenario())
                compared.add(card.name)
    assert len(compared) > 45


ENTERED = {
    "fighter": {
        "level": 3,
        "classes": ["cleric"],
        "super_munchkin": True,
        "items": [
            {"bonus": 2, "slot": "two_hands", "fire": True},
            {"bonus": 3, "slot": "two_hands", "extra": {"elf": 1}},
            {"bonus": 1, "only": "elf", "cheat": True, "name": "Bow"},
            {"bonus": 3, "name": "Weaponised Bagpipes"},
            {"bonus": 3, "name": "Cast-Iron Onesie", "slot": "armor"},
        ],
        "turning": 2,
        "escape_bonus": 1,
        "curse_penalty": 2,
        "escapes": True,
    },
    "monsters": [
        {"level": 5, "mates": 2, "undead": True, "enhancers": [{"bonus": 5, "treasures": 1}]},
        {"level": 7, "name": "Yeti", "against": {"elf or cleric": 2}, "refuses": ["thief"], "gift": 1},
        {"level": 2, "removed": "killed"},
    ],
    "munchkin_boosts": [2, -2],
    "monster_boosts": [3],
    "fire_boosts": [1],
    "rulings": {"monster_floor": 1},
}


@pytest.mark.parametrize(
    "rest",
    [
        {"kind": "classic.combat", "helper": {"level": 5, "berserk": 1, "armor_only": True}, "forced_help": True},
        {"kind": "bosses.fight", "boss": {"modifier": 3, "minimum": 20}, "rival_levels": [2, 9], "doubles": 1},
    ],
)
def test_the_game_hands_back_all_that_was_entered(rest):
    fight = read_scenario(ENTERED | rest)
    after = read_scenario(played(CARDS["Hireling"], fight, CARDS)[0])
    assert after == fight.replace(fighter=fight.fighter.replace(hireling=1))
