"""A save that was edited and given a new checksum is refused, or else it plays."""

import json
import os
from contextlib import nullcontext, suppress
from copy import deepcopy
from functools import cache
from random import Random

import pytest

import munchkin_nb as mk
from munchkin_nb.core.game import game_json
from munchkin_nb.core.save_format import checksum
from munchkin_nb.core.saves import parse_game

TRIES = int(os.environ.get("MUNCHKIN_ALTERED_SAVES", "150"))
ODD = [None, True, -1, 0, 1, 2, 5, 99, 10**12, 1.5, "", "nonsense", [], [[]], {}]


@cache
def saves(ruleset):
    """From a few positions of each topic, so that every kind of unfinished work is altered."""
    found = {}
    for seed in range(6):
        game, bot = mk.new_game(ruleset, 3, seed), mk.make_bot(ruleset, "random", seed)
        for _ in range(600):
            if not (decision := game.decision):
                break
            if (decision.topic, seed % 2) not in found and game.moves:
                # With a short history, which is quick to replay.
                recent = game.sample(decision.seat, seed)
                found[decision.topic, seed % 2] = game_json(game if len(game.moves) < 20 else recent)
            game.play(bot(game.view(decision.seat), decision.options))
    return list(found.values())


def places(data):
    """Every value inside, as its container and its key."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def alter(save, random):
    """Change one value. Fields are picked evenly, or the decks would get nearly every change."""
    state = save["now"]["state"]
    parts = [(save, key) for key in save] + [(state, key) for key in state] * 2
    parts += [(state, key) for key in ("stack", "fight", "board") if state.get(key)] * 20
    box, key = random.choice(parts)
    if isinstance(box[key], dict | list):
        box, key = random.choice([(box, key), *places(box[key])])
    old, how = box[key], random.randrange(6)
    if how == 0:
        del box[key]
    elif how == 1 and isinstance(box, list):
        box.insert(random.randrange(len(box) + 1), old)
    elif how == 2:
        box[key] = random.choice(ODD)
    elif how == 3 and type(old) is int:
        box[key] = old + random.choice((-2, -1, 1, 2))
    else:
        # Something of the same type from elsewhere in the position, which is far likelier to pass for sound.
        values = [other[at] for other, at in places(state)]
        box[key] = deepcopy(random.choice([each for each in values if old is None or type(each) is type(old)] or ODD))


def play_on(game, random):
    bots = [mk.make_bot(game.ruleset, name, 1) for name in ("random", None)]
    game.sample(0, seed=1)
    for _ in range(40):
        assert game.prompt
        views = [game.view(seat) for seat in range(game.players)]
        if not (decision := game.decision):
            break
        assert game.describe(random.choice(decision.options))
        game.play(random.choice(bots)(views[decision.seat], decision.options))
    assert game_json(game)
    if game.moves:
        game.undo(len(game.moves))


def altered(ruleset, seed):
    random = Random(seed)
    save = json.loads(random.choice(saves(ruleset)))
    del save["checksum"]
    alter(save, random)
    save = json.loads(json.dumps(save))
    return json.dumps(save | {"checksum": checksum(save)}).encode()


@pytest.mark.parametrize("ruleset", mk.RULESETS)
def test_an_altered_save_is_refused_or_plays_on(ruleset):
    refused = 0
    for seed in range(TRIES):
        try:
            game = parse_game(altered(ruleset, seed))
        except mk.SaveError:
            refused += 1
            continue
        # A scripted die that doesn't suit its roll is refused when it comes up, as in a game that was never saved.
        with suppress(mk.MunchkinError) if game._engine.chance.rolls else nullcontext():
            play_on(game, Random(seed))
    assert TRIES / 10 < refused < TRIES * 0.95
