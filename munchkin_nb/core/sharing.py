"""Scenarios as files and as share links."""

import base64
import json
import re
import zlib
from collections.abc import Mapping
from typing import Any

from .envelope import Envelope
from .errors import FileError, MunchkinError, ScenarioError
from .files import FilePath, decode, parse_json, parse_toml, read_bytes, write_atomically
from .scenario import Scenario, read_scenario
from .verdict import Verdict

MAX_SCENARIOS = 10_000
MAX_LINK = 200_000
"""Bytes of scenario in a link, once unpacked."""
_LINK = Envelope()

AnyScenario = Scenario[Verdict]


def parse_scenarios(data: bytes, name: str = "") -> AnyScenario | list[AnyScenario]:
    """A file's scenario, or its list of them. The name's ending, or else the text, tells JSON from TOML."""
    text = decode(data)
    ending = name.lower().rpartition(".")[2]
    toml = ending == "toml" or (ending != "json" and re.match(r"\s*+(#|[\w\"]+\s*=|\[+[a-z])", text))
    content = parse_toml(text) if toml else parse_json(text)
    if not isinstance(content, list):
        return read_scenario(content)
    if not 0 < len(content) <= MAX_SCENARIOS:
        raise ScenarioError(f"the list holds {len(content):,} scenarios. Give 1 to {MAX_SCENARIOS:,}.")
    scenarios = []
    for number, entry in enumerate(content, 1):
        try:
            scenarios.append(read_scenario(entry))
        except MunchkinError as error:
            raise ScenarioError(f"scenario {number}: {error}") from None
    return scenarios


def load_scenarios(path: FilePath) -> list[AnyScenario]:
    """Every scenario in a JSON or TOML file."""
    try:
        found = parse_scenarios(read_bytes(path), str(path))
    except MunchkinError as error:
        raise type(error)(f"{path}: {error}") from None
    return found if isinstance(found, list) else [found]


def scenario_json(scenario: AnyScenario | Mapping[str, Any]) -> str:
    return json.dumps(read_scenario(scenario).to_dict(), indent=2, ensure_ascii=False) + "\n"


def save_scenario(scenario: AnyScenario | Mapping[str, Any], path: FilePath) -> None:
    """Write a scenario as JSON."""
    write_atomically(path, scenario_json(scenario).encode())


def to_link(scenario: AnyScenario | Mapping[str, Any], page: str = "") -> str:
    """A share link. The scenario rides in the fragment, which browsers don't send to any server."""
    data = json.dumps(read_scenario(scenario).to_dict(), separators=(",", ":")).encode()
    if len(data) > MAX_LINK:
        raise FileError("This scenario is too large for a link. Share it as a file.")
    packed = base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    return f"{page}#scenario={_LINK.format}.{packed}"


def from_link(link: str) -> AnyScenario:
    """The scenario in a share link."""
    found = re.search(r"#scenario=(\d{1,4})\.([\w-]*)", link[: 2 * MAX_LINK], re.ASCII)
    if not found:
        raise FileError('This is not a share link. Paste all of it, including the part after "#scenario=".')
    _LINK.open({"format": int(found[1])}, FileError)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(base64.urlsafe_b64decode(found[2] + "=="), MAX_LINK + 1)
    except (ValueError, zlib.error):
        data = b""
    if len(data) > MAX_LINK:
        raise FileError("This link holds too much to be a scenario. Ask for a file instead.")
    if not unpacker.eof:
        raise FileError("This link is cut short or damaged. Copy the whole link again.")
    return read_scenario(parse_json(decode(data)))
