"""Switches: points on which tables differ, and house rules. Each ruleset declares its own."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import SerializationInfo, create_model, model_serializer, model_validator

from .described import described
from .errors import MunchkinError
from .model import Fault, Model, one_of, whole
from .registrations import cache_until_registration
from .registry import REGISTERED, load_installed, ruleset_part
from .words import quoted

if TYPE_CHECKING:
    from ..rulesets import BuiltInSwitches as _Typed
else:
    _Typed = object

Setting = str | int | bool | None
T = TypeVar("T", bound=Setting)

_TAKEN = {*dir(Model), "ruleset", "rulings", "players", "bots", "max_turns", "cards", "games", "seed"}
"""A switch's name is an attribute of `Rulings`, and a keyword beside an experiment's other settings."""


@described
@dataclass(frozen=True)
class Switch(Generic[T]):
    """A point that a table may settle its own way. The rules read it as an attribute of `Rulings`."""

    title: str
    """What a player knows it by."""
    settings: Mapping[T, str]
    """Each setting with its label, the default first. A setting is text, a whole number, true, false or None."""
    house_rule: bool = False
    """Whether it departs from the rulebook, as against settling a point that the rulebook leaves open."""
    _: KW_ONLY
    between: tuple[int, int] | None = None
    """Allows every whole number in this range, of which `settings` are the few that a menu offers."""
    conflict: "Callable[[Rulings], str | None] | None" = None
    """Gives the mend if this switch's setting doesn't go with the others, and otherwise None."""

    def __post_init__(self) -> None:
        settings = self.settings if isinstance(self.settings, Mapping) else {}
        if len(settings) < 2 or not all(isinstance(k, Setting) and isinstance(v, str) for k, v in settings.items()):
            raise MunchkinError('settings: give two or more with their labels, such as {False: "Off", True: "On"}.')

    if TYPE_CHECKING:

        def __get__(self, rulings: object, owner: object) -> T: ...

    @property
    def default(self) -> T:
        """The first of the settings."""
        return next(iter(self.settings))

    def label(self, setting: T) -> str:
        """A setting in a player's words."""
        return self.settings.get(setting) or (f"{setting:,}" if isinstance(setting, int) else str(setting))

    def _annotation(self) -> Any:
        values: list[Any] = [each for each in self.settings if each is not None]
        kinds = set(map(type, values))
        allowed: Any = Literal[tuple(values)]
        if kinds == {bool}:
            allowed = bool
        elif kinds == {str}:
            allowed = Annotated[str, one_of("setting", values)]
        elif kinds == {int} and (self.between or max(values) - min(values) < len(values)):
            allowed = Annotated[int, whole(*self.between or (min(values), max(values)))]
        return allowed | None if None in self.settings else allowed


def _declared(ruleset: str) -> dict[str, Switch[Any]]:
    declared = ruleset_part(ruleset, "switches", {})
    if isinstance(declared, type):
        bases = declared.__mro__
        return {name: each for base in bases for name, each in vars(base).items() if isinstance(each, Switch)}
    return dict(declared)


@cache_until_registration
def all_switches() -> dict[str, Switch[Any]]:
    """The switches of every ruleset so far by name, with the house rules last."""
    found: dict[str, Switch[Any]] = {}
    for ruleset in REGISTERED:
        for name, switch in _declared(ruleset).items():
            if not (isinstance(switch, Switch) and re.fullmatch(r"[a-z]\w*", str(name))) or name in _TAKEN:
                raise MunchkinError(f"switches: {quoted(name)} won't do. Give a Switch, under a name like my_switch.")
            if found.setdefault(name, switch) != switch:
                raise MunchkinError(f"switches: another ruleset has {name}. Rename yours, or use shared_switches.")
    # A `Rulings` holds only what was set, so one made before a ruleset came has that ruleset's defaults too.
    for name, switch in found.items():
        setattr(Rulings, name, switch.default)
    return dict(sorted(found.items(), key=lambda each: each[1].house_rule))


def switches_of(ruleset: str) -> tuple[str, ...]:
    """The names of the switches that play a part in a ruleset's game."""
    return (*_declared(ruleset), *ruleset_part(ruleset, "shared_switches", ()))


@cache_until_registration
def _checker() -> type[Model]:
    fields: dict[str, Any] = {name: (each._annotation(), each.default) for name, each in all_switches().items()}
    return create_model("Rulings", __base__=Model, **fields)


class Rulings(Model, _Typed):
    """How each switch is set. Every ruleset's switches are its keywords and attributes, and its repr lists them."""

    @model_validator(mode="wrap")
    @classmethod
    def _checked(cls, data: Any, build: Callable[[Any], Self]) -> Self:
        if isinstance(data, cls):
            return data
        rulings = build({})
        if data == {}:
            return rulings
        if isinstance(data, Mapping) and not data.keys() <= all_switches().keys():
            load_installed()
        given = _checker().model_validate(data).model_dump(exclude_unset=True)
        vars(rulings).update(given)
        rulings.model_fields_set.update(given)
        for name, switch in all_switches().items():
            if switch.conflict and (mend := switch.conflict(rulings)):
                raise Fault(mend, name)
        return rulings

    @staticmethod
    def _more_notes() -> dict[str, str]:
        return {name: f"{each.title}. The default is {each.default!r}." for name, each in all_switches().items()}

    @model_serializer
    def _dumped(self, asked: SerializationInfo) -> dict[str, Any]:
        return self.to_dict() if asked.exclude_defaults else dict(vars(self) if asked.exclude_unset else self)

    def to_dict(self) -> dict[str, Any]:
        """The switches that are not at their default."""
        defaults = vars(Rulings)
        return {name: value for name, value in vars(self).items() if value != defaults.get(name, ...)}

    def replace(self, **changes: Any) -> Self:
        """A checked copy with these switches changed."""
        return self.from_dict(vars(self) | changes)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in all_switches():
            raise AttributeError(f"'Rulings' object has no attribute {name!r}")
        return all_switches()[name].default

    def __iter__(self) -> Iterator[tuple[str, Any]]:  # type: ignore[override]
        return ((name, getattr(self, name)) for name in all_switches())

    __repr_args__ = __iter__

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rulings) and (vars(self) == vars(other) or dict(self) == dict(other))

    def __hash__(self) -> int:
        return hash(frozenset(self.to_dict().items())) if vars(self) else hash(frozenset())

    def __setstate__(self, state: dict[Any, Any]) -> None:
        all_switches()  # In a fresh process, nothing has set the defaults yet.
        super().__setstate__(state)
