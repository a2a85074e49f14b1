"""Registering a ruleset of one's own. Its faults are found here, so that they can't spoil a list of all rulesets."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from inspect import isabstract, signature
from typing import Any

from .bots import BotMaker, bot_makers, default_bot
from .engine import Engine, Hint, Option
from .errors import MunchkinError
from .faces import Face
from .register import rule, rules
from .registry import REGISTERED, Ruleset, ruleset_part
from .rulings import Switch, all_switches, switches_of
from .scenario import Scenario
from .words import listed, quoted, suggestion, tidy


def _require(sound: object, message: str) -> None:
    if not sound:
        raise MunchkinError(message)


def _check_class(part: str, given: Any, base: type) -> None:
    _require(isinstance(given, type) and issubclass(given, base), f"{part}: give a subclass of {base.__name__}.")
    lacking = listed(sorted(given.__abstractmethods__))
    _require(not isabstract(given), f"{part}: {given.__name__} is unfinished. Write its {lacking}.")


def _takes_one(function: Any) -> bool:
    """A bot, given where its maker belongs, takes two."""
    try:
        return bool(signature(function).bind(None))
    except TypeError:
        return False


def _check(name: str) -> None:
    switches, entries = switches_of(name), rules(name)
    for entry in entries:
        for other in entry.related:
            rule(other)
    if (engine := ruleset_part(name, "engine")) is not None:
        _check_class("engine", engine, Engine)
        _require(entries, "rules: a game's prompts and log cite its rules. Give at least one.")
    for scenario in ruleset_part(name, "scenarios", ()):
        _check_class("scenarios", scenario, Scenario)
        kind = str(scenario.model_fields["kind"].default)
        _require(
            kind.startswith(f"{name}.") and kind == tidy(kind),
            f'scenarios: give {scenario.__name__} a kind in lower case, such as kind: str = "{name}.turn".',
        )
        switches += scenario.switches
    for switch in (*switches, *(entry.switch for entry in entries if entry.switch)):
        known = all_switches()
        _require(switch in known, f"switches: there is no switch {quoted(switch)}. {suggestion(switch, known)}")
    makers, usual = bot_makers(name), default_bot(name)
    for bot, maker in makers.items():
        _require(
            bot == tidy(str(bot)) and _takes_one(maker),
            f"bots: {quoted(bot)} needs a lower-case name, and a function from a Chance, like lambda chance: bot.",
        )
    for label in ruleset_part(name, "bot_labels", {}).values():
        _require(isinstance(label, str), f"bot_labels: {quoted(label)} is not text. Put it in quotation marks.")
    _require(usual in makers, f"default_bot: there is no bot {quoted(usual)}. {suggestion(usual, makers)}")


def register_ruleset(
    name: str,
    title: str,
    *,
    rules: Mapping[str, Mapping[str, Any]] | None = None,
    engine: type[Engine[Any, Any]] | None = None,
    scenarios: Sequence[type[Scenario[Any]]] | None = None,
    switches: Mapping[str, Switch[Any]] | type | None = None,
    shared_switches: Sequence[str] | None = None,
    bots: Mapping[str, BotMaker] | None = None,
    default_bot: str | None = None,
    bot_labels: Mapping[str, str] | None = None,
    hint: Callable[[Any, Sequence[Option]], Hint] | None = None,
    sample_hand: Callable[[], Iterable[Face]] | None = None,
    package: str | None = None,
) -> None:
    """Add a ruleset, or replace one of your own. Any part may be left out. A faulty one changes nothing.

    name: what `new_game` and the like know it by. Its rules' ids and its scenarios' kinds start with it and a dot.
    title: what players know it by.
    rules: by id, each rule's `title` and `text`, and any other field of a `Rule`. The first should say how a turn goes.
    engine: the `Engine` that plays it, for `new_game`, `simulate` and `PlainTable`.
    scenarios: its kinds of `Scenario`, for `judge`.
    switches: each `Switch` by name, or a class that has them as attributes.
    shared_switches: the names of other rulesets' switches that it reads too.
    bots: by name, functions that take a `Chance` and give a bot. There is always a "random" one.
    default_bot: the name of the usual bot, if that isn't the first.
    bot_labels: by name, the bots that a table offers and its word for each, such as "easy". By default it offers all.
    hint: takes a view and the options, and gives a `Hint`. Without it, a hint is the usual bot's move.
    sample_hand: gives the cards that `Hand(name)` shows.
    package: the name of a package laid out like a built-in ruleset, which supplies the parts not given here.
    """
    _require(
        isinstance(name, str) and re.fullmatch(r"[a-z][a-z0-9_]*", name),
        f'name: {quoted(name)} is not allowed. Use lower-case letters, digits and underscores, such as "my_game".',
    )
    _require(isinstance(title, str) and title.strip(), f"title: {quoted(title)} is not a title. Give the game's name.")
    parts = {
        "rules": (rules, Mapping, "a dict"),
        "engine": (engine, type, "a subclass of Engine"),
        "scenarios": (scenarios, list | tuple, "a list"),
        "switches": (switches, Mapping | type, "a dict"),
        "shared_switches": (shared_switches, list | tuple, "a list"),
        "bots": (bots, Mapping, "a dict"),
        "default_bot": (default_bot, str, "a bot's name"),
        "bot_labels": (bot_labels, Mapping, "a dict"),
        "hint": (hint, Callable, "a function"),
        "sample_hand": (sample_hand, Callable, "a function"),
        "package": (package, str, "a package's name"),
    }
    for part, (value, kind, wanted) in parts.items():
        _require(value is None or isinstance(value, kind), f"{part}: {quoted(value)} won't do. Give {wanted}.")  # type: ignore[arg-type]
    given = {part: value for part, (value, *_) in parts.items() if value is not None}
    before = REGISTERED.get(name)
    REGISTERED[name] = Ruleset(title, package, given)
    try:
        _check(name)
    except BaseException as error:
        if before:
            REGISTERED[name] = before
        else:
            del REGISTERED[name]
        if isinstance(error, ImportError):
            raise MunchkinError(f"package: {quoted(package)} can't be imported ({error}). Check its name.") from error
        raise
