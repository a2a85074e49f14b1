"""Running a plan: as rows, as a DataFrame, or into a CSV file."""

import csv
import io
import json
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any, TextIO

from ...core.bots import Bots
from ...core.errors import MunchkinError
from ...core.rulings import Rulings
from .plan import Columns, Plan
from .workers import check_executor, in_order

if TYPE_CHECKING:
    import pandas as pd

MAX_IN_MEMORY = 20_000_000

Progress = bool | Callable[[int, int], object] | None


@contextmanager
def progress_bar(progress: Progress, games: int) -> Iterator[Callable[[int], object]]:
    """Gives a function to call with the number of games done."""
    if progress is False:
        yield lambda done: None
    elif callable(progress):
        yield lambda done: progress(done, games)
    else:
        from tqdm.auto import tqdm

        # Unless asked for, it shows only on a terminal or in a notebook, and only once a run proves slow.
        asked = progress is not None
        with tqdm(total=games, unit=" games", delay=0 if asked else 1, disable=False if asked else None) as bar:
            yield lambda done: bar.update(done - bar.n)


def _chunks(plan: Plan, executor: Any, progress: Progress) -> Generator[tuple[range, Columns], None, None]:
    with (
        progress_bar(progress, plan.games) as report,
        closing(in_order(plan.play, plan.games, executor, plan.block)) as results,
    ):
        for span, columns in results:
            yield span, columns
            report(span.stop)


def rows(
    ruleset: str,
    games: int = 1000,
    players: int = 4,
    seed: int | None = None,
    executor: Any = None,
    bots: Bots = None,
    rulings: Rulings | Mapping[str, Any] | None = None,
    max_turns: int = 2000,
    progress: Progress = False,
    **extras: Any,
) -> Generator[dict[str, Any], None, None]:
    """Play games as they are asked for, and give a dict for each, in order. `close()` cancels the rest.

    Every game runs on the machine, from a seed that depends only on `seed` and its number, so two runs can be paired.
    """
    plan = Plan.checked(ruleset, games, players, seed, bots, False, rulings=rulings, max_turns=max_turns, **extras)
    check_executor(executor)

    def play() -> Generator[dict[str, Any], None, None]:
        with closing(_chunks(plan, executor, progress)) as chunks:
            for _, columns in chunks:
                for row in zip(*columns.values(), strict=True):
                    yield dict(zip(columns, row, strict=True))

    return play()


def simulate(
    ruleset: str,
    games: int = 1000,
    players: int = 4,
    seed: int | None = None,
    executor: Any = None,
    bots: Bots = None,
    rulings: Rulings | Mapping[str, Any] | None = None,
    max_turns: int = 2000,
    progress: Progress = None,
    *,
    batched: bool = True,
    **extras: Any,
) -> "pd.DataFrame":
    """Let bots play many games, and return a row for each. One seed gives the same rows whatever the executor.

    `executor` is any from `concurrent.futures`, or a Dask client. `bots` is a name or a function, or a list of them by
    seat. `progress` is true or false for the bar, or a function of the games done and the total. `batched=False` keeps
    random games of Mighty Monsters on the machine, so that each has a seed. `extras` go to `new_game`.
    """
    import numpy as np
    import pandas as pd

    plan = Plan.checked(ruleset, games, players, seed, bots, batched, rulings=rulings, max_turns=max_turns, **extras)
    if plan.games > MAX_IN_MEMORY:
        raise MunchkinError(f"games: a table holds {MAX_IN_MEMORY:,}. For more, use the munchkin-nb simulate command.")
    check_executor(executor)
    table: Columns = {}
    with closing(_chunks(plan, executor, progress)) as chunks:
        for span, columns in chunks:
            for name, values in columns.items():
                if name not in table:
                    table[name] = np.empty(plan.games, values.dtype) if plan.block else [None] * plan.games
                table[name][span.start : span.stop] = values
    for name, values in table.items():
        if plan.block:  # With its type stated, pandas doesn't make working copies of a column to guess it.
            table[name] = pd.Series(values, dtype=values.dtype, copy=False)
    frame = pd.DataFrame(table, copy=False)
    frame.attrs.update(ruleset=plan.ruleset, seed=plan.setup.seed)
    return frame


def _cells(values: Any) -> list[Any]:
    cells: list[Any] = values if isinstance(values, list) else values.tolist()
    if isinstance(cells[0], tuple | list | dict):
        return [json.dumps(cell, ensure_ascii=False) for cell in cells]
    # A user's card name must not become a spreadsheet formula.
    return [f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@\t\r")) else cell for cell in cells]


def write_csv(plan: Plan, stream: TextIO, executor: Any = None, progress: Progress = None) -> None:
    """Rows go out whole as they are finished, so an interrupted run leaves a sound file."""
    with closing(_chunks(plan, executor, progress)) as chunks:
        for span, columns in chunks:
            text = io.StringIO()
            writer = csv.writer(text, lineterminator="\n")
            if span.start == 0:
                writer.writerow(columns)
            writer.writerows(zip(*map(_cells, columns.values()), strict=True))
            stream.write(text.getvalue())
            stream.flush()
