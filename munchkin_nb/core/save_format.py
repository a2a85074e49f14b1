"""What a saved game holds.

A save holds the present position as well as the first position and the moves. The moves only bring undo
back: if a rule has since been mended and they lead elsewhere, the game resumes from the saved position.
"""

import hashlib
import json
from collections.abc import Sequence
from functools import cache
from typing import Annotated, Any, NamedTuple

from pydantic import TypeAdapter

from .engine import Engine, LogLine, Option, Setup
from .envelope import Envelope
from .model import Model, at_most, whole
from .rulings import switches_of

MAX_MOVES = 500_000

SAVE = Envelope("munchkin-nb.game", "this is not a saved game. Choose a file that Save or game.save() wrote.")
_Count = Annotated[int, whole(0, 10_000_000)]


class Checkpoint(NamedTuple):
    """A position that undo can replay from."""

    state: Any
    chance: tuple[int, int]
    log_length: int


class Position(Model):
    state: dict[str, Any]
    chance: tuple[_Count, _Count]
    log_length: _Count


class _Dice(Model):
    seed: int | str
    rolls: tuple[int, ...]
    shuffles: bool


class Save(Model):
    kind: str
    format: int
    ruleset: str
    setup: Setup
    chance: _Dice
    first: Position
    now: Position
    moves: Annotated[tuple[Option, ...], at_most(MAX_MOVES)]
    log: tuple[LogLine, ...]
    seats: tuple[str, ...] = ()
    checksum: str


@cache
def adapter(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)


def checksum(content: dict[str, Any]) -> str:
    rest = {name: value for name, value in content.items() if name != "checksum"}
    return hashlib.sha256(json.dumps(rest, sort_keys=True).encode()).hexdigest()


def save_json(
    engine: Engine[Any, Any], first: Checkpoint, now: Checkpoint, moves: Sequence[Option], seats: Sequence[str]
) -> str:
    def position(checkpoint: Checkpoint) -> dict[str, Any]:
        state = adapter(engine.state_type).dump_python(checkpoint.state, mode="json")
        return checkpoint._asdict() | {"state": state}

    extras = {
        name: value.to_dict() if hasattr(value, "to_dict") else value for name, value in engine.setup.extras.items()
    }
    # Not every switch: the save must open where some other ruleset isn't registered.
    rulings = {name: getattr(engine.rulings, name) for name in switches_of(engine.ruleset)} | engine.rulings.to_dict()
    content = {
        "ruleset": engine.ruleset,
        "setup": engine.setup.model_dump(mode="json", exclude={"extras"}) | {"rulings": rulings, "extras": extras},
        "chance": engine.chance.to_dict(),
        "first": position(first),
        "now": position(now),
        "moves": moves,
        "log": engine.log,
        "seats": seats,
    }
    content = json.loads(json.dumps(SAVE.seal(content)))  # The checksum is of what a reader will see.
    return json.dumps(content | {"checksum": checksum(content)}, separators=(",", ":"))
