"""Saved games.

A save holds the present position as well as the first position and the moves. The moves only bring undo
back: if a rule has since been mended and they lead elsewhere, the game resumes from the saved position.
"""

import hashlib
import json
from functools import cache
from typing import Annotated, Any

from pydantic import TypeAdapter

from .chance import Chance
from .engine import Engine, LogLine, Option, Setup
from .envelope import Envelope
from .errors import MunchkinError, NotRegistered, SaveError
from .files import FilePath, decode, parse_json, read_bytes
from .game import Checkpoint, Game, make_engine
from .model import Model, at_most, whole
from .register import rule
from .registry import is_ruleset
from .rulings import switches_of
from .soundness import require
from .words import quoted

MAX_MOVES = 500_000

_SAVE = Envelope("munchkin-nb.game", "this is not a saved game. Choose a file that Save or game.save() wrote.")
_PASS = Option("pass")
_Count = Annotated[int, whole(0, 10_000_000)]


class _Position(Model):
    state: dict[str, Any]
    chance: tuple[_Count, _Count]
    log_length: _Count


class _Dice(Model):
    seed: int | str
    rolls: tuple[int, ...]
    shuffles: bool


class _Save(Model):
    kind: str
    format: int
    ruleset: str
    setup: Setup
    chance: _Dice
    first: _Position
    now: _Position
    moves: Annotated[tuple[Option, ...], at_most(MAX_MOVES)]
    log: tuple[LogLine, ...]
    seats: tuple[str, ...] = ()
    checksum: str


@cache
def _adapter(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)


def _checksum(content: dict[str, Any]) -> str:
    rest = {name: value for name, value in content.items() if name != "checksum"}
    return hashlib.sha256(json.dumps(rest, sort_keys=True).encode()).hexdigest()


def game_json(game: Game[Any, Any]) -> str:
    engine = game._engine

    def position(checkpoint: Checkpoint) -> dict[str, Any]:
        state = _adapter(engine.state_type).dump_python(checkpoint.state, mode="json")
        return checkpoint._asdict() | {"state": state}

    extras = {
        name: value.to_dict() if hasattr(value, "to_dict") else value for name, value in engine.setup.extras.items()
    }
    # Not every switch: the save must open where some other ruleset isn't registered.
    rulings = {name: getattr(game.rulings, name) for name in switches_of(game.ruleset)} | game.rulings.to_dict()
    content = {
        "ruleset": game.ruleset,
        "setup": engine.setup.model_dump(mode="json", exclude={"extras"}) | {"rulings": rulings, "extras": extras},
        "chance": engine.chance.to_dict(),
        "first": position(game._checkpoints[0]),
        "now": position(game._checkpoint()),
        "moves": [option for _, option in game.moves],
        "log": engine.log,
        "seats": game.seats,
    }
    content = json.loads(json.dumps(_SAVE.seal(content)))  # The checksum is of what a reader will see.
    return json.dumps(content | {"checksum": _checksum(content)}, separators=(",", ":"))


def _resume(save: _Save, position: _Position) -> Game[Any, Any]:
    require(position.chance[1] <= len(save.chance.rolls), "more dice were rolled than were scripted")
    chance = Chance(**dict(save.chance))
    chance.rewind(position.chance)
    engine: Engine[Any, Any] = make_engine(save.ruleset, save.setup, chance)
    state = _adapter(engine.state_type).validate_python(position.state)
    engine = engine.resuming(state)
    engine.log.extend(save.log[: position.log_length])
    if faults := engine.faults(state):
        raise SaveError(faults[0])
    engine.check_saved(state)
    return Game(engine, state)


def _replayed(save: _Save, now: Game[Any, Any]) -> Game[Any, Any] | None:
    """The same game with its undo history, if today's rules still lead to the saved position."""
    try:
        game = _resume(save, save.first)
        for option in save.moves:
            # A mended rule may ask someone who was not asked then, and so did nothing.
            while game.decision and option not in game.decision.options:
                game.play(_PASS)
            game.play(option)
        while game.decision and game._checkpoint() != now._checkpoint():
            game.play(_PASS)
    except (MunchkinError, ValueError):
        return None
    if game._checkpoint() != now._checkpoint():
        return None
    game._engine.log[:] = save.log  # As it was told then, even if its wording has changed since.
    return game


def parse_game(data: bytes) -> Game[Any, Any]:
    """The game in a save's bytes."""
    try:
        content = parse_json(decode(data))
    except MunchkinError as error:
        raise SaveError(f"this save is damaged: {error}") from None
    opened = _SAVE.open(content, SaveError, marked=True)
    if isinstance(ruleset := opened.get("ruleset"), str) and not is_ruleset(ruleset):
        raise SaveError(f"there is no ruleset {quoted(ruleset)} here. Install or register it, then open this again.")
    try:
        if content.get("checksum") != _checksum(content):
            raise SaveError("its contents were changed after saving")
        save = _Save.from_dict(opened)
        for cited in {line.rule for line in save.log}:
            rule(cited)
        now = _resume(save, save.now)
        game = _replayed(save, now) or now
    except NotRegistered as error:
        raise SaveError(str(error)) from None
    except (MunchkinError, ValueError, LookupError, TypeError, RecursionError) as error:
        cause = str(error).rstrip(".") if isinstance(error, MunchkinError) else "its position is impossible"
        raise SaveError(f"this save is damaged ({cause}). Use an earlier copy.") from None
    game.seats = save.seats
    return game


def load_game(path: FilePath) -> Game[Any, Any]:
    """Resume a game that `game.save` wrote."""
    try:
        return parse_game(read_bytes(path))
    except MunchkinError as error:
        raise SaveError(f"{path}: {error}") from None
