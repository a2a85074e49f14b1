"""A card on the workbench."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ...core.errors import ScenarioError
from ...core.model import Fault
from ...core.words import tidy
from ..vocabulary.phrases import Names
from .design import FIELDS_OF, SHARED, Design, starter
from .keywords import with_restrictions


def _carried(kind: str, fields: Mapping[str, Any]) -> dict[str, Any]:
    """Those of another kind's fields that this one has. A monster's Treasures are not an enhancer's change to them."""
    names = {*SHARED, *FIELDS_OF.get(kind, ())} - {"kind", "treasures"}
    return {name: value for name, value in fields.items() if name in names}


class Draft(NamedTuple):
    """A design that remembers what it was as each other kind, so that changing its kind and back loses nothing."""

    design: Design
    earlier: Mapping[str, Mapping[str, Any]] = {}

    def edited(self, fields: Mapping[str, Any], home_made: Names = ()) -> "Draft":
        """An edit goes to every version of the card that has the field. None makes a number unknown."""
        now = self.design.to_dict()
        if home_made and fields.keys() & {"only", "never"}:
            try:
                fields = with_restrictions({"effects": self.design.effects, **fields}, home_made)
            except Fault as fault:
                raise ScenarioError(f"{fault.path[0]}: {fault}") from None
        kind = tidy(str(fields.get("kind", self.design.kind)))
        versions = {kind: starter(kind) | _carried(kind, now), **self.earlier, self.design.kind: now}
        design = Design.from_dict({**versions.pop(kind), "id": "", "kind": kind, **fields})
        return Draft(design, {each: {**version, **_carried(each, fields)} for each, version in versions.items()})
