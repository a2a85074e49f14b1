"""Many games by bots, run in the background, with the answer and its intervals."""

import logging
import threading
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from typing import Any

import traitlets

from munchkin_nb import MunchkinError
from munchkin_nb.core.words import plural, quoted, suggestion, tidy
from munchkin_nb.lab.answer import Answer, Row
from munchkin_nb.lab.experiments.comparison import comparison
from munchkin_nb.lab.experiments.recorded import recorded_answer
from munchkin_nb.lab.experiments.seats import order_study, trait_study
from munchkin_nb.lab.experiments.study import MAX_GAMES, Study
from munchkin_nb.lab.intervals import FEWEST

from ..cards.my_cards import ChoosesCards
from ..kit.files import Files
from ..kit.host import host
from ..kit.traits import alias
from ..kit.widget import action
from .answers import answer_data, csv_file
from .experiment_sides import IDEAS, Side

QUESTIONS = {
    "compare": "Compare two settings",
    "who_wins": "Which Class and Race win most?",
    "going_first": "Does going first matter?",
}

_SECONDS_A_REPORT = 0.25


class ExperimentRunner(ChoosesCards, Files):
    """An experiment on paired seeds. `before` and `after` are settings, as for `munchkin_nb.lab.compare`.

    The other two questions use `before` alone. `start()` returns at once; observe `answer`, or `wait()` for it.
    """

    games = traitlets.Int(200, read_only=True)
    """The seeds to play. Each is played once for each setting."""
    seed = traitlets.Int(1, read_only=True)
    done = traitlets.Int(0, read_only=True)
    running = traitlets.Bool(False, read_only=True)
    answer = traitlets.Instance(Answer, allow_none=True, read_only=True)
    value = alias("answer", writable=False)

    def __init__(
        self,
        question: str = "compare",
        before: Mapping[str, Any] | None = None,
        after: Mapping[str, Any] | None = None,
        *,
        games: int | None = None,
        seed: int = 1,
        cards: object = None,
        executor: Any = None,
        menu: bool = True,
        **traits: Any,
    ) -> None:
        """`cards` is for both settings. `menu=False` shows the one question alone."""
        after = IDEAS["Add Bosses"] if after is None and before is None else after or {}
        self._sides = [Side(before or {}, cards), Side(after, cards)]
        self._choices = [side.choice for side in self._sides]
        self._executor, self._menu, self._question, self._status = executor, menu, "compare", ""
        self._worker: threading.Thread | None = None
        self._cancelled, self._lock = threading.Event(), threading.RLock()
        super().__init__(**traits)
        self.ask(question)
        self.plan(games, seed)

    def _study(self) -> Study:
        first, second = (side.arm for side in self._sides)
        if self._question == "compare":
            return comparison(first, second)
        return trait_study(first) if self._question == "who_wins" else order_study(first)

    @property
    def _most(self) -> int:
        most = host().games
        return most // (2 if self._question == "compare" else 1) if most else MAX_GAMES

    def _idle(self) -> None:
        if self.running:
            raise MunchkinError("An experiment is running. Cancel it, or wait for it to finish.")

    def _settings_changed(self) -> None:
        try:
            answer = recorded_answer(self._study())
            self._status = "These games were played beforehand. Run your own to check." if answer else ""
        except MunchkinError as error:
            answer, self._status = None, str(error)
        self.set_trait("games", min(self.games, self._most))
        self.set_trait("done", 0)
        self.set_trait("answer", answer)

    @action
    def ask(self, question: str) -> None:
        """Turn to "compare", "who_wins" or "going_first"."""
        self._idle()
        if (name := tidy(str(question))) not in QUESTIONS:
            raise MunchkinError(f"question: there is no question {quoted(question)}. {suggestion(name, QUESTIONS)}")
        self._question = name
        self._settings_changed()

    @action
    def plan(self, games: int | None = None, seed: int | None = None) -> None:
        """Set the size and the seed of the next run."""
        self._idle()
        if games is not None and (type(games) is not int or not FEWEST <= games <= self._most):
            cap = f" This site plays {host().games:,} games a run, over all settings." if host().games else ""
            raise MunchkinError(f"games: {quoted(games)} is not allowed. Use {FEWEST} to {self._most:,}.{cap}")
        if seed is not None and (type(seed) is not int or not 0 <= seed < 2**53):
            raise MunchkinError(f"seed: {quoted(seed)} is not allowed. Use a whole number from 0, of up to 15 digits.")
        self.set_trait("games", self.games if games is None else games)
        self.set_trait("seed", self.seed if seed is None else seed)

    @action
    def _change(self, side: int, name: str, value: Any) -> None:
        self._idle()
        self._sides[bool(side)].change(name, value)
        self._settings_changed()

    def _cards_picked(self, which: int) -> None:
        self._change(which, "cards", None)

    @action
    def _try_idea(self, idea: str) -> None:
        self._idle()
        self._sides = [side.afresh(settings) for side, settings in zip(self._sides, ({}, IDEAS[idea]), strict=True)]
        self._settings_changed()

    @action
    def start(self) -> None:
        """Play the games in the background."""
        self._idle()
        study = self._study()
        pairs = study.play(self.games, self.seed, None if host().games else self._executor)
        self._cancelled.clear()
        self._status = ""
        for name, value in (("done", 0), ("answer", None), ("running", True)):
            self.set_trait(name, value)
        deadline = time.monotonic() + host().seconds
        self._worker = threading.Thread(target=self._work, args=(study, pairs, deadline), daemon=True)
        self._worker.start()

    @action
    def cancel(self) -> None:
        """Stop after the game in hand, and keep what has been found."""
        self._cancelled.set()

    def wait(self, timeout: float | None = None) -> Answer | None:
        """Block until the run ends, and give its answer."""
        if self._worker:
            self._worker.join(timeout)
        return self.answer

    def _report(self, study: Study, played: list[tuple[Row, ...]], status: str | None = None) -> None:
        """A `status` ends the run."""
        answer = study.answer(played) if len(played) >= FEWEST else None
        with self._at_once():
            self._status = status or ""
            for name, value in (("done", len(played)), ("answer", answer), ("running", status is None)):
                self.set_trait(name, value)

    def _work(self, study: Study, pairs: Generator[tuple[Row, ...], None, None], deadline: float) -> None:
        played: list[tuple[Row, ...]] = []
        ending, due = "Finished", time.monotonic() + _SECONDS_A_REPORT
        try:
            with closing(pairs):
                for pair in pairs:
                    played.append(pair)
                    now = time.monotonic()
                    if len(played) < self.games and (self._cancelled.is_set() or now > deadline):
                        ending = "Cancelled" if self._cancelled.is_set() else "Stopped at this site's time limit"
                        break
                    if now > due:
                        self._report(study, played)
                        # A report reads every row, so in a long run they come less often.
                        due = time.monotonic() + max(_SECONDS_A_REPORT, 10 * (time.monotonic() - now))
        except Exception as error:
            logging.getLogger(__name__).exception("An experiment failed")
            ending = f"Stopped by an error ({error})"
        self._report(
            study, played, f"{ending} after {plural(len(played), 'game')}{' of each' * (len(study.arms) > 1)}."
        )

    @contextmanager
    def _at_once(self) -> Iterator[None]:
        with self._lock, super()._at_once():
            yield

    def close(self) -> None:
        if hasattr(self, "_cancelled"):
            self.cancel()
        super().close()

    @action
    def _save_csv(self) -> None:
        if self.answer:
            self._download(f"experiment-{self._question}.csv", csv_file(self.answer), "text/csv")

    def _show(self) -> dict[str, Any]:
        comparing = self._question == "compare"
        return {
            "questions": [{"value": name, "label": words} for name, words in QUESTIONS.items()] if self._menu else [],
            "question": self._question,
            "title": QUESTIONS[self._question],
            "ideas": list(IDEAS) if comparing and self._menu else [],
            "sides": [side.to_dict() for side in self._sides[: 1 + comparing]],
            "games": self.games,
            "most": self._most,
            "seed": self.seed,
            "done": self.done,
            "running": self.running,
            "status": self._status,
            "answer": self.answer and answer_data(self.answer),
        }

    def _summary(self) -> str:
        first, second = (side.arm for side in self._sides)
        asked = f"{first.against(second)} against {second.against(first)}:" if self._question == "compare" else ""
        return f"{asked or QUESTIONS[self._question]} {self.answer.headline if self.answer else 'not run yet'}"
