"""The base of all checked data, and the plain messages for what fails the check."""

from collections.abc import Iterable, Mapping
from numbers import Integral
from typing import TYPE_CHECKING, Annotated, Any, Self, get_args

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from .described import described
from .errors import ScenarioError
from .words import plural, quoted, suggestion, tidy

Path = tuple[str | int, ...]


class Fault(ValueError):
    """Raised in a validator. `path` leads from the thing being checked to the field at fault."""

    def __init__(self, message: str, *path: str | int) -> None:
        super().__init__(message)
        self.path = path


def whole(low: int, high: int) -> BeforeValidator:
    """`Annotated[int, whole(1, 10)]` is a whole number in that range."""

    def check(value: Any) -> int:
        if type(value) is int and low <= value <= high:
            return value
        number = value
        if isinstance(value, float) and value.is_integer():
            number = int(value)
        if isinstance(number, Integral) and not isinstance(number, bool) and low <= int(number) <= high:
            return int(number)
        unquote = ", without quotation marks" if isinstance(value, str) and value.strip() else ""
        wanted = f"a whole number from {low:,} to {high:,}" if low < high else f"{low}, or leave it out"
        raise Fault(f"{quoted(value)} is not allowed. Use {wanted}{unquote}.")

    return BeforeValidator(check)


def one_of(what: str, names: Iterable[str]) -> BeforeValidator:
    """`Annotated[str, one_of("Race", RACES)]` is one of these names, in any case or padding."""
    known = {tidy(name): name for name in names}

    def check(value: Any) -> str:
        if isinstance(value, str) and tidy(value) in known:
            return known[tidy(value)]
        raise Fault(f"{quoted(value)} is not a known {what}. {suggestion(value, known.values())}")

    return BeforeValidator(check)


def at_most(limit: int, mend: str = "") -> BeforeValidator:
    """A list's size limit, checked before its entries so that a huge one is refused at once."""

    def check(value: Any) -> Any:
        if not isinstance(value, list | tuple):
            raise Fault(f"{quoted(value)} is not a list. Put the entries in square brackets.")
        if len(value) > limit:
            raise Fault(f"{len(value):,} entries are too many. {mend or f'Give at most {limit:,}.'}")
        return value

    return BeforeValidator(check)


Bonus = Annotated[int, whole(-999, 999)]
Name = Annotated[str, Field(max_length=80)]


def field_path(path: Path) -> str:
    """`("monsters", 0, "level")` is "monsters[0].level"."""
    parts = (f"[{part}]" if isinstance(part, int) else "." + quoted(part)[1:-1] for part in path)
    return "".join(parts).removeprefix(".")


def _problem(error: ErrorDetails) -> str:
    path, kind, limits = tuple(p for p in error["loc"] if p != "[key]"), error["type"], error.get("ctx", {})
    given = quoted(error["input"])
    if isinstance(fault := limits.get("error"), ValueError):
        path, message = path + getattr(fault, "path", ()), str(fault)
    elif kind == "missing":
        message = "this field is missing. Add it."
    elif kind in ("model_type", "dict_type", "model_attributes_type"):
        message = f'{given} is not a set of fields. Write it as {{"field": value}}.'
    elif kind.startswith("bool_"):
        message = f"{given} is not allowed. Use true or false."
    elif kind == "string_type":
        message = f"{given} is not text. Put it in quotation marks."
    elif kind == "string_too_long":
        message = f"this text is too long. Use at most {limits['max_length']} characters."
    elif kind == "too_short":
        message = f"too few entries. Give at least {limits['min_length']}."
    else:
        message = f"{given} is not allowed. {error['msg'].replace('Input should be', 'Use')}."
    return f"{field_path(path)}: {message}" if path else message


def explain(error: ValidationError) -> ScenarioError:
    """One plain message that names the first faulty field and its mend."""
    errors = error.errors(include_url=False)
    # A list whose only entry is faulty is also reported as too short.
    errors = [each for each in errors if each["type"] != "too_short"] or errors
    more = f" ({plural(len(errors) - 1, 'more problem')} after this one.)" if len(errors) > 1 else ""
    return ScenarioError(_problem(errors[0]) + more)


def _null_counts(field: FieldInfo) -> bool:
    """For any other field, null means the same as leaving it out."""
    return field.is_required() or field.annotation is Any or type(None) in get_args(field.annotation)


if TYPE_CHECKING:
    # Pydantic's metaclass has no public name. Given this, a type checker uses the one that the base class has.
    from builtins import type as _Explained
else:

    class _Explained(type(BaseModel)):
        # Not `__init__`: pydantic calls that for nested models too, which would cut the field's path short.
        def __call__(cls, *args, **fields):
            try:
                return super().__call__(*args, **fields)
            except ValidationError as error:
                raise explain(error) from None


class Model(BaseModel, metaclass=_Explained):
    """Immutable checked data. Bad input raises `ScenarioError`."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def __init_subclass__(cls, **kwargs: Any) -> None:
        super().__init_subclass__(**kwargs)
        described(cls)

    @model_validator(mode="before")
    @classmethod
    def _known_fields(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        fields = cls.model_fields
        for name in data:
            if name not in fields:
                raise Fault(f"there is no such field. {suggestion(name, fields)}", str(name))
        return {name: value for name, value in data.items() if value is not None or _null_counts(fields[name])}

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """One of these from plain data, once that is checked."""
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            raise explain(error) from None

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data, without the fields that are at their default."""
        return self.model_dump(mode="json", exclude_defaults=True)

    def replace(self, **changes: Any) -> Self:
        """A checked copy with these fields changed."""
        return self.from_dict(dict(self) | changes)
