"""Rooms on squares, and the ways between them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .markup import Part, Picture, box, image, stack
from .pieces import CARD_INK, hue, icon, tag

_ROW = 104
_NARROWEST, _WIDEST = 88, 124
_SIGNS = {"door": ("door", "brown"), "locked": ("lock", "red"), "unlocked": ("key", "green"), "secret": ("eye", "blue")}


class Tile(NamedTuple):
    x: int
    y: int
    name: str = ""
    """Empty for a room that is face down."""
    icon: str = "castle"
    signs: str = ""
    pieces: Sequence[tuple[str, str]] = ()
    """The words and the colour of each thing that stands there."""


class Way(NamedTuple):
    ends: Sequence[int]
    """Two places among the tiles."""
    type: str
    """corridor, door, locked, unlocked, secret or wall."""
    steps: int | None = None
    """Given where the sign shows a cost."""


def _lines(used: Iterable[int]) -> dict[int, int]:
    """Each row's or column's place. Any stretch of empty ones is drawn as one."""
    return {line: place for place, line in enumerate(sorted({each + more for each in used for more in (0, 1)})[:-1])}


def _tile(tile: Tile, where: str) -> Part:
    pieces = [tag(*piece) for piece in tile.pieces]
    paper = f"background:#e9dcb9;color:{CARD_INK}" if tile.name else "background:#453a2e;color:#bfae90"
    drawing = box(
        f"{where};height:{_ROW - 22}px;overflow:auto;border-radius:8px;{paper};display:grid;gap:1px;align-items:center",
        box("", tile.name or "?", element="b"),
        icon(tile.icon, "brown", 24) if tile.name and not pieces else None,
        *pieces,
        box("", tile.signs),
        between=", ",
    )
    return drawing if tile.name or pieces else stack(drawing).saying("")


def floor_plan(tiles: Sequence[Tile], ways: Sequence[Way]) -> Part:
    columns, rows = _lines(tile.x for tile in tiles), _lines(tile.y for tile in tiles)
    centres = [(columns[tile.x] + 0.5, rows[tile.y] + 0.5) for tile in tiles]
    across, height = len(columns), len(rows) * _ROW

    def at(x: float, y: float) -> str:
        return f"position:absolute;left:{100 * x / across:.1f}%;top:{y * _ROW:.0f}px"

    path, signs = "", []
    for way in ways:
        (x1, y1), (x2, y2) = (centres[end] for end in way.ends)
        path += f"M{x1} {y1}L{x2} {y2}" * (way.type != "wall")
        if way.type in _SIGNS:
            face = (
                box("font-weight:bold;line-height:18px", str(way.steps)) if way.steps else icon(*_SIGNS[way.type], 18)
            )
            look = f"width:18px;margin:-10px;border:1px solid {hue(_SIGNS[way.type][1])};border-radius:6px"
            signs.append(box(f"{at((x1 + x2) / 2, (y1 + y2) / 2)};{look};background:#fff;color:{CARD_INK}", face))
    passages = image(
        f"display:block;margin:0;width:100%;height:{height}px",
        f"viewBox='0 0 {across} {len(rows)}' preserveAspectRatio='none'",
        f"<path d='{path}' stroke='#b39b74' stroke-width='.16'/>",
    )
    rooms = (
        _tile(tile, f"{at(x - 0.4, y - 0.5 + 11 / _ROW)};width:{80 / across:.1f}%")
        for tile, (x, y) in zip(tiles, centres, strict=True)
    )
    names = [tile.name or "?" for tile in tiles]
    said = (
        f"{' to '.join(names[end] for end in way.ends)} ({way.type}{f', {way.steps}' * bool(way.steps)})"
        for way in ways
        if any(tiles[end].name for end in way.ends)
    )
    size = f"min-width:{across * _NARROWEST}px;max-width:{across * _WIDEST}px"
    plan = box(
        f"position:relative;{size};margin:auto;text-align:center;font-size:10px;line-height:1.15",
        passages,
        *rooms,
        Picture(stack(*signs).html, stack(*said, between="; ").text),
    )
    return box("margin:8px 0;padding:4px;border-radius:12px;background:#2a241e;overflow-x:auto", plan)
