"""The package's messages in a player's words: "Bo's name" where a program is told `players[1].name`."""

import re
import sys
import traceback
from collections.abc import Mapping, Sequence
from typing import Any

from munchkin_nb import FileError, MunchkinError
from munchkin_nb.core.rulings import all_switches

_PATH = re.compile(r"([a-z_]+(?:\[\d+\]|\.[a-z_]+)*): (.)")
_WORDS = {"level": "Level", "levels": "Level", "vp": "VP", "classes": "Class", "races": "Race", "bases": "base"}
_THEIRS = r'"[^"]*"|@[\w.]+|failed \(.*\)'
"""What stays as it is: what the user typed, a decorator to type, and what their own function raised."""
# A rule's id and advice on writing a file go.
_CODE = re.compile(rf"(?P<quoted>{_THEIRS})|(?P<name>\b[a-z]+(?:_[a-z]+)+\b)| \[[a-z_.]+\]$|, without quotation marks")


def _field(name: str) -> str:
    return all_switches()[name].title if name in all_switches() else _WORDS.get(name, name.replace("_", " "))


def _named(path: str, entry: Any) -> str:
    owners = []
    for name, place in re.findall(r"([a-z_]+)(?:\[(\d+)\])?", path.removeprefix("rulings.")):
        entry = entry.get(name) if isinstance(entry, Mapping) else None
        words = _field(name)
        if place:
            entry = entry[int(place)] if isinstance(entry, Sequence) and int(place) < len(entry) else None
            words = f"{words if name in _WORDS else words.removesuffix('s')} {int(place) + 1}"
        own_name = entry.get("name") if isinstance(entry, Mapping) else None
        owners.append(own_name.strip() if isinstance(own_name, str) and 0 < len(own_name.strip()) <= 30 else words)
    return "'s ".join(owners)


def blame(error: Exception) -> str:
    """An author needs to know how their own callback or bot failed. A fault of ours means nothing to a player."""
    *_, (frame, _) = traceback.walk_tb(error.__traceback__)
    package = frame.f_globals.get("__name__", "").partition(".")[0]
    ours = package in {"munchkin_nb", "munchkin_widgets", "pydantic", "traitlets", *sys.stdlib_module_names}
    return ", through no fault of yours" if ours else f" ({type(error).__name__}: {error})"


def worded(error: MunchkinError, entry: Any = None, labels: Mapping[str, str] | None = None) -> str:
    """`entry` is the data that the message's path leads into. What is wrong with a file is told as it stands there."""
    text = str(error)
    if isinstance(error, FileError):
        return text
    if found := _PATH.match(text):
        named = (labels or {}).get(found[1]) or _named(found[1], entry)
        text = f"{named[0].upper()}{named[1:]}: {text[found.start(2) :]}"
    return _CODE.sub(lambda code: code["quoted"] or _field(code["name"] or ""), text)
