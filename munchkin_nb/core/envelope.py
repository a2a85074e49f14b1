"""The kind and format that mark everything stored, and the way from an older format to today's."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from pydantic import model_validator

from .errors import MunchkinError
from .model import Fault, Model
from .words import quoted, tidy


@dataclass(frozen=True)
class Envelope:
    """One sort of stored thing. Its format starts at 1, and goes up with each migration."""

    kind: str = ""
    """What its `kind` field says, if it has one of its own."""
    stranger: str = ""
    """The message for data of another kind."""
    migrations: tuple[Callable[[Any], Any], ...] = ()
    """Each takes data in one format, and gives it in the next."""

    @property
    def format(self) -> int:
        return len(self.migrations) + 1

    def seal(self, contents: Mapping[str, Any]) -> dict[str, Any]:
        return {**({"kind": self.kind} if self.kind else {}), "format": self.format, **contents}

    def open(self, data: Any, error: type[MunchkinError] | None = None, *, marked: bool = False) -> Any:
        """The data, migrated. It needn't state its format, nor its kind unless it must be `marked`.

        Without `error` a refusal is a `Fault`, for a validator.
        """
        header = data if isinstance(data, Mapping) else {}
        kind, format = header.get("kind"), 1 if header.get("format") is None else header["format"]
        if self.kind and (marked or kind is not None) and tidy(str(kind)) != self.kind:
            raise error(self.stranger) if error else Fault(self.stranger, "kind")
        if isinstance(format, bool) or format not in range(1, self.format + 1):
            given = quoted(format)
            why = f"this release reads format {self.format}, not {given}."
            mend = f"If a newer release wrote format {given}, upgrade munchkin-nb."
            raise error(f"format: {why} {mend}") if error else Fault(f"{why} {mend}", "format")
        for migrate in self.migrations[int(format) - 1 :]:
            data = migrate(data)
        return data


class Stored(Model):
    """Checked data that comes in an envelope."""

    _envelope: ClassVar[Envelope] = Envelope()

    @model_validator(mode="before")
    @classmethod
    def _opened(cls, data: Any) -> Any:
        # Before the check for unknown fields, which would take another kind's or a newer format's for misspelt.
        if not isinstance(data, Mapping):
            return data
        header = cls._envelope.seal({})
        return {name: value for name, value in cls._envelope.open(data).items() if name not in header}
