import pytest

import munchkin_nb as mk
from munchkin_nb.core.envelope import Envelope, Stored


class Purse(Stored):
    _envelope = Envelope(
        "purse",
        "this is not a purse.",
        (lambda old: {"coins": old["hundreds"] * 100}, lambda old: {"gold": old["coins"]}),
    )

    gold: int


@pytest.mark.parametrize(
    "data", [{"hundreds": 3}, {"format": 1, "hundreds": 3}, {"format": 2, "coins": 300}, {"format": 3, "gold": 300}]
)
def test_every_older_format_is_migrated(data):
    purse = Purse.from_dict(data | {"kind": " Purse"})
    assert Purse._envelope.seal(purse.to_dict()) == {"kind": "purse", "format": 3, "gold": 300}


@pytest.mark.parametrize("format", [4, 0, -1, True, "3", 2.5, [], {}])
def test_another_format_is_refused_before_its_fields(format):
    with pytest.raises(mk.ScenarioError, match=r"^format: this release reads format 3, not .*upgrade"):
        Purse.from_dict({"format": format, "gems": 1})


@pytest.mark.parametrize("data", [{"kind": "bag"}, {"kind": 3}, {}, [], None])
def test_another_kind_is_refused(data):
    with pytest.raises(mk.FileError, match=r"^this is not a purse"):
        Purse._envelope.open(data, mk.FileError, marked=True)
