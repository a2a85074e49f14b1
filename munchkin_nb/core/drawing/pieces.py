"""What the pictures are made of, in the widget kit's colours."""

import json
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from importlib.resources import files

from .markup import Part, Picture, box, image, stack

HUES = {
    "blue": "#2a5fae",
    "red": "#b0322a",
    "green": "#2f7537",
    "yellow": "#8a6a00",
    "purple": "#6d43a6",
    "teal": "#14727a",
    "orange": "#ab500f",
    "pink": "#b0357c",
    "brown": "#77502b",
    "grey": "#5a606a",
}
"""In the order of the seats. Each is dark enough for white text."""
SEAT_COLOURS = tuple(HUES)[:6]
CARD_PAPER, CARD_INK = "#fffaf0", "#2e2114"

_TINT = "background:rgba(190,140,60,.14);border-radius:9px"
_GOLD = "#f0b92d"


def hue(colour: str) -> str:
    return HUES.get(colour, HUES["brown"])


@cache
def _icons() -> dict[str, str]:
    paths: dict[str, str] = json.loads((files(__package__) / "icons.json").read_text("utf-8"))
    return paths


def icon(name: str, colour: str, size: int) -> Picture:
    pen = f"fill='none' stroke='{hue(colour)}' stroke-width='1.5' stroke-linecap='round' stroke-linejoin='round'"
    path = _icons().get(name) or _icons()["star"]
    return image(f"display:block;width:{size}px;margin:auto", f"viewBox='0 0 24 24' {pen}", f"<path d='{path}'/>")


def panel(title: str, *parts: Part, kind: str = "") -> Picture:
    """The frame round a whole picture."""
    frame = "margin:6px 0;padding:12px;border:2px solid rgba(190,140,60,.6);border-radius:14px;max-width:860px"
    heading = box("margin-bottom:8px;font:bold 1.25em Georgia,serif", title)
    style = f"{frame};box-sizing:border-box;line-height:1.45;overflow-wrap:break-word"
    return stack(box(style, heading, *parts, kind=f"mk-picture {kind}".strip()))


def quiet(*parts: Part) -> Part:
    return box("margin:4px 0;font-size:.9em;opacity:.8", *parts, between=" ")


def label(text: str) -> Part:
    return box("margin-top:6px;font-size:11px;font-weight:bold;text-transform:uppercase;opacity:.85", text)


def well(*parts: Part) -> Part:
    return box(f"margin:6px 0;padding:6px 10px;{_TINT}", *parts)


def row(*parts: Part, gap: int = 6, between: str = "\n") -> Part:
    """Side by side, on as many lines as the screen needs."""
    return box(f"display:flex;flex-wrap:wrap;gap:{gap}px;margin:6px 0", *parts, between=between)


def felt(*parts: Part) -> Part:
    """The table top. Its parts lie side by side."""
    return box("margin:8px 0;padding:2px 10px;border-radius:12px;background:#2c5a45;color:#f3e8d3", row(*parts, gap=14))


def fold(summary: Part, *parts: Part) -> Part:
    return box(
        "margin:3px 0", box("cursor:pointer;display:block", summary, element="summary"), *parts, element="details"
    )


def chips(*things: Part) -> Part:
    return row(*(box(f"padding:3px 10px;{_TINT}", each) for each in things), between="; ")


def figures(values: Mapping[str, object]) -> Part:
    """Each value after its name."""
    named = ((name.replace("_", " "), box("", str(value), element="b")) for name, value in values.items())
    return chips(*(stack(*each, between=" ") for each in named))


def tag(text: str, colour: str) -> Part:
    """A few words on a colour: a card in play, or a pawn."""
    return box(f"padding:1px 5px;border-radius:6px;background:{hue(colour)};color:#fff;font-size:11px", text)


def seat(number: int, name: str, score: int, unit: str, facts: Iterable[str], *more: Part, active: bool) -> Part:
    """A player: the number that they play for, and what else all can see."""
    colour = hue(SEAT_COLOURS[number % len(SEAT_COLOURS)])
    badge = box(
        f"flex:0 0 46px;height:44px;border-radius:11px;background:{colour};color:#fff;text-align:center;font-size:10px",
        box("padding-top:5px;line-height:12px", unit),
        box("font:bold 20px/22px Georgia,serif", str(score)),
    )
    told = " · ".join(filter(None, facts))
    head = stack(box("display:flex;gap:8px", badge, box("", box("", name, element="b"), box("font-size:12px", told))))
    return box(
        f"flex:1 1 190px;padding:6px;{_TINT};border:2px solid {_GOLD if active else 'transparent'}",
        head.saying(f"{stack(name).text}{' (their turn)' * active}: {unit} {score} · {stack(told).text}"),
        *more,
        between=" · ",
    )


def bars(values: Iterable[tuple[str, Fraction | float, str]], colour: str = "teal") -> Part:
    """A bar for each name, length and caption."""
    values, cells = list(values), []
    longest = max((length for _, length, _ in values), default=0) or 1
    for name, length, caption in values:
        width = float(100 * max(length, 0) / longest)
        bar = Picture(f'<div style="width:{width:.1f}%;height:14px;border-radius:3px;background:{hue(colour)}"></div>')
        cells.append(stack(box("text-align:right", name), bar, box("", caption), between=": "))
    grid = "display:grid;grid-template-columns:auto 1fr auto;gap:2px 8px;align-items:center"
    return box(f"{grid};margin:6px 0;max-width:560px;font-size:13px", *cells)
