"""The glossary, the table of differences, and the list of rulings."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ..core.register import Rule, rules
from ..core.registry import RULESETS, ruleset_name
from ..core.verdict import Step


@cache
def data_file(name: str) -> dict[str, Any]:
    return tomllib.loads((files("munchkin_nb.lessons") / "data" / f"{name}.toml").read_text("utf-8"))


@dataclass(frozen=True, slots=True)
class Term:
    """A word of one ruleset's. The same word may mean something else in another."""

    word: str
    ruleset: str
    meaning: str
    rule: str


def glossary(ruleset: str | None = None) -> list[Term]:
    """The players' words in alphabetical order, for one ruleset or all."""
    names = RULESETS if ruleset is None else [ruleset_name(ruleset)]
    terms = [Term(word, name, *entry) for name in names for word, entry in data_file("glossary")[name].items()]
    return sorted(terms, key=lambda term: term.word.casefold())


def differences() -> dict[str, dict[str, Step]]:
    """How the games differ: for each question, each ruleset's answer with its rule."""
    return {
        question: {ruleset: Step(*answer) for ruleset, answer in answers.items()}
        for question, answers in data_file("differences").items()
    }


def open_points(ruleset: str | None = None) -> list[Rule]:
    """The rules that settle something which the rulebook leaves open."""
    return [rule for rule in rules(ruleset) if rule.ruling or rule.switch or rule.basis != "R"]
