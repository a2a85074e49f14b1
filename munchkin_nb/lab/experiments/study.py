"""A study plays the same seeds under each of its settings, and makes an answer of the rows."""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from typing import Annotated, Any

from ...core.errors import MunchkinError
from ...core.game import engine_class
from ...core.model import Model, whole
from ...core.registry import RULESETS, ruleset_name
from ...core.rulings import SWITCHES, Rulings
from ...core.words import listed, plural, quoted, suggestion
from ..answer import Answer, Row
from ..intervals import FEWEST
from ..simulation import rows
from ..simulation.running import Progress, progress_bar

MAX_GAMES = 1_000_000

Settings = Mapping[str, Any]


class _Run(Model):
    games: Annotated[int, whole(FEWEST, MAX_GAMES)]
    seed: Annotated[int, whole(0, 2**64 - 1)]


@dataclass(frozen=True)
class Arm:
    """One way to play."""

    ruleset: str
    players: int
    rulings: Rulings
    more: dict[str, Any] = field(default_factory=dict)
    """`bots`, `max_turns`, and the ruleset's own settings, such as `cards`."""

    @staticmethod
    def of(*layers: Settings) -> "Arm":
        """From settings, the later over the earlier. A switch may stand by its own name, or under `rulings`."""
        given: dict[str, Any] = {"ruleset": "classic", "players": 4}
        switches: dict[str, Any] = {}
        for layer in layers:
            if not isinstance(layer, Mapping):
                raise MunchkinError(f'{quoted(layer)} is not a set of settings. Write it as {{"players": 5}}.')
            given |= {name: value for name, value in layer.items() if name not in (*SWITCHES, "rulings")}
            switches |= Rulings.from_dict(layer.get("rulings") or {}).model_dump(exclude_unset=True)
            switches |= {name: value for name, value in layer.items() if name in SWITCHES}
        ruleset, players, rulings = ruleset_name(given.pop("ruleset")), given.pop("players"), Rulings(**switches)
        known = ("bots", "max_turns", *engine_class(ruleset).extras)
        for name in given:
            if name not in known:
                mend = suggestion(name, (*known, "ruleset", "players", *engine_class(ruleset).switches))
                raise MunchkinError(f"{RULESETS[ruleset]} has no setting {quoted(name)}. {mend}")
        return Arm(ruleset, players, rulings, {name: value for name, value in given.items() if value is not None})

    def play(self, games: int, seed: int, executor: Any = None) -> Generator[Row, None, None]:
        return rows(self.ruleset, games, self.players, seed, executor, rulings=self.rulings, **self.more)

    def _words(self) -> dict[str, str]:
        words = {"ruleset": RULESETS[self.ruleset], "players": plural(self.players, "player")}
        for name, switch in SWITCHES.items():
            words[name] = f"{switch.title} ({switch.settings[getattr(self.rulings, name)].lower()})"
        for name, value in self.more.items():
            each = value if isinstance(value, list | tuple) else [value]
            names = (str(getattr(one, "__name__", one or "usual")).strip("<>")[:60] for one in each)
            words[name] = f"{name} ({', '.join(names)})"
        return words

    def against(self, other: "Arm", same: str = "the same settings") -> str:
        """What sets this arm apart from another, in words."""
        ours, theirs = self._words(), other._words()
        different = [
            ours.get(name, f"the usual {name}") for name in ours | theirs if ours.get(name) != theirs.get(name)
        ]
        return listed(different) or same


@dataclass(frozen=True)
class Study:
    arms: tuple[Arm, ...]
    analyse: Callable[..., Answer]
    """Takes each arm's rows."""

    def play(self, games: int, seed: int, executor: Any = None) -> Generator[tuple[Row, ...], None, None]:
        """Checks the settings at once, then gives each seed's rows as they are played. `close()` cancels the rest."""
        run = _Run(games=games, seed=seed)
        streams = [arm.play(run.games, run.seed, executor) for arm in self.arms]

        def paired() -> Generator[tuple[Row, ...], None, None]:
            with ExitStack() as stack:
                yield from zip(*(stack.enter_context(closing(stream)) for stream in streams), strict=True)

        return paired()

    def answer(self, played: Sequence[tuple[Row, ...]]) -> Answer:
        return self.analyse(*zip(*played, strict=True))

    def run(self, games: int, seed: int, executor: Any = None, progress: Progress = None) -> Answer:
        played = []
        with closing(self.play(games, seed, executor)) as pairs, progress_bar(progress, games) as report:
            for pair in pairs:
                played.append(pair)
                report(len(played))
        return self.answer(played)


def win_share(game: Row, seat: int) -> float:
    """A shared win is split."""
    return 1 / len(game["winners"]) if seat in game["winners"] else 0.0


def fair_share(game: Row) -> float:
    """What a seat would get of this game's win if seats made no difference."""
    return 1 / float(game["players"]) if game["winners"] else 0.0


def sampled(games: Sequence[Row], what: str) -> str:
    """How far a sample can be trusted."""
    stopped = sum(bool(game["stopped"]) for game in games)
    cut = f" {plural(stopped, 'game')} hit the limit on turns, and had no winner." if stopped else ""
    return f"From {what}, played by bots: people bargain and gang up more. Ranges are 95% intervals.{cut}"
