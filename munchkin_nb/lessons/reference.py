"""The glossary, the table of differences, and the list of rulings."""

from dataclasses import dataclass

from ..core.described import described
from ..core.register import Rule, rules
from ..core.registry import RULESETS, ruleset_name
from ..core.verdict import Step
from .material import material


@described
@dataclass(frozen=True, slots=True)
class Term:
    """A word of one ruleset's. The same word may mean something else in another."""

    word: str
    """As players say it."""
    ruleset: str
    """The game that uses it."""
    meaning: str
    """In one sentence."""
    rule: str
    """The id of the rule that says more."""


def glossary(ruleset: str | None = None) -> list[Term]:
    """The players' words in alphabetical order, for one ruleset or all."""
    names = RULESETS if ruleset is None else [ruleset_name(ruleset)]
    terms = [Term(word, name, *entry) for name in names for word, entry in material(name, "glossary").items()]
    return sorted(terms, key=lambda term: term.word.casefold())


def differences() -> dict[str, dict[str, Step]]:
    """How the games differ: for each question, each ruleset's answer with its rule."""
    table: dict[str, dict[str, Step]] = {}
    for ruleset in RULESETS:
        for question, answer in material(ruleset, "differences").items():
            table.setdefault(question, {})[ruleset] = Step(*answer)
    return table


def open_points(ruleset: str | None = None) -> list[Rule]:
    """The rules that settle something which the rulebook leaves open."""
    return [rule for rule in rules(ruleset) if rule.ruling or rule.switch or rule.basis != "R"]
