"""Games played beforehand, so that the experiments page opens on answers.

`munchkin-nb refresh --record` plays them again. A test fails once they differ from today's games.
"""

import gzip
import json
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any

from ...core.answer import Answer, Row
from ...core.files import write_atomically
from .study import Arm, Study

GAMES = 2000
SEED = 0
"""Not the default seed, so that a run that checks these games plays others."""
SETTINGS: dict[str, dict[str, Any]] = {"classic": {}, "bosses": {"ruleset": "bosses"}}

_FILE = Path(__file__).with_name("recorded.json.gz")
_COLUMNS = ("players", "turns", "winners", "stopped", "first", "deaths", "early_classes", "early_races", "boss_win")


def kept(game: Row) -> list[Any]:
    """What is recorded of a game."""
    return [list(cell) if isinstance(cell := game.get(name), tuple) else cell for name in _COLUMNS]


@cache
def recorded_games() -> dict[str, list[Row]]:
    stored = json.loads(gzip.decompress(_FILE.read_bytes()))
    return {name: [dict(zip(_COLUMNS, game, strict=True)) for game in games] for name, games in stored.items()}


def recorded_answer(study: Study) -> Answer | None:
    """The study's answer, if all of its arms were recorded."""
    names = [name for arm in study.arms for name, settings in SETTINGS.items() if Arm.of(settings) == arm]
    if len(names) < len(study.arms):
        return None
    return study.answer(list(zip(*(recorded_games()[name] for name in names), strict=True)), SEED)


def record() -> None:
    with ProcessPoolExecutor() as pool:
        games = {name: [kept(game) for game in Arm.of(each).play(GAMES, SEED, pool)] for name, each in SETTINGS.items()}
    write_atomically(_FILE, gzip.compress(json.dumps(games).encode(), mtime=0))


if __name__ == "__main__":
    record()
