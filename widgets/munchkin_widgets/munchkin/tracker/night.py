"""A game night's players, as the tracker stores them."""

import json
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field, model_validator

from munchkin_nb import FileError, Rulings
from munchkin_nb.classic import Munchkin
from munchkin_nb.classic.scenarios.parts import check_level
from munchkin_nb.classic.scenarios.sums import MAX_SEATS
from munchkin_nb.core.model import Fault, Model, Name, at_most
from munchkin_nb.core.words import quoted, tidy

KIND = "munchkin-nb.table"
FORMAT = 1


class Night(Model):
    """Everyone at a real table. Names are what tie a player to a fight, so no two are alike."""

    kind: str = KIND
    format: int = FORMAT
    players: Annotated[
        tuple[Munchkin, ...], Field(min_length=1), at_most(MAX_SEATS, f"A table seats at most {MAX_SEATS}.")
    ]
    winners: Annotated[tuple[Name, ...], at_most(2)] = ()
    rulings: Rulings = Field(default_factory=Rulings)

    @model_validator(mode="after")
    def _possible(self) -> Self:
        names = [tidy(player.name) for player in self.players]
        for seat, player in enumerate(self.players):
            check_level(player.level, self.rulings, "players", seat, "level")
            if not names[seat]:
                raise Fault("every player needs a name. Give one.", "players", seat, "name")
            if names[seat] in names[:seat]:
                raise Fault(f"two players are called {quoted(player.name)}. Tell them apart.", "players", seat, "name")
        return self

    @classmethod
    def read(cls, data: object) -> Self:
        if not isinstance(data, Mapping) or data.get("kind", KIND) != KIND or "players" not in data:
            raise FileError("this is not a saved table. Open a file that the table tracker saved.")
        if data.get("format", FORMAT) != FORMAT:
            raise FileError(
                f"format: this release reads format {FORMAT}, not {quoted(data['format'])}. "
                "For a newer one, upgrade munchkin-nb."
            )
        return cls.from_dict(data)

    def stored(self) -> dict[str, object]:
        return {"kind": KIND, "format": FORMAT} | self.to_dict()

    def to_json(self) -> str:
        return json.dumps(self.stored(), indent=2, ensure_ascii=False) + "\n"

    def seat_of(self, name: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if tidy(player.name) == tidy(name)), None)
