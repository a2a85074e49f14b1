"""A picture is HTML and the same in words, built together so that the two can't differ."""

from dataclasses import dataclass
from html import escape
from typing import Any, TypeVar
from urllib.parse import quote

from ..words import printable

C = TypeVar("C", bound=type)


def drawn(cls: C) -> C:
    """Has a notebook show the class's `_picture()`. A decorator, as a named tuple can have no other base."""

    def bundle(self: Any, **_options: Any) -> dict[str, str]:
        picture = self._picture()
        return {"text/plain": picture.text, "text/html": picture.html}

    def pretty(self: Any, printer: Any, _cycle: bool) -> None:
        # IPython prefers its own text for a tuple, list or dict to the bundle's. Inside another, the repr will do.
        printer.text(self._picture().text if len(printer.stack) == 1 else repr(self))

    cls._repr_pretty_ = pretty  # type: ignore[attr-defined]
    cls._repr_mimebundle_ = bundle  # type: ignore[attr-defined]
    cls._repr_html_ = lambda self: self._picture().html  # type: ignore[attr-defined]
    return cls


@dataclass(frozen=True, slots=True)
class Picture:
    html: str
    text: str = ""
    """What notebook tests compare and a terminal shows, so it holds every figure."""

    def saying(self, text: str) -> "Picture":
        return Picture(self.html, text)


Part = Picture | str | None
"""A string is always text, never markup. None and "" are left out."""


def _words(text: str) -> Picture:
    text = printable(text)
    # A span of its own for each dollar sign, or Jupyter typesets a name such as "$5 and $6" as maths.
    return Picture(escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>"), text)


def stack(*parts: Part, between: str = "\n") -> Picture:
    """`between` joins the words. The HTML has a line a part, so that a stored notebook's diffs are short."""
    pictures = [_words(part) if isinstance(part, str) else part for part in parts if part]
    return Picture(
        "\n".join(each.html for each in pictures if each.html),
        between.join(each.text for each in pictures if each.text),
    )


def box(style: str, *parts: Part, element: str = "div", between: str = "\n", kind: str = "") -> Picture | None:
    """An element, or None if there is nothing to put in it."""
    inside = stack(*parts, between=between)
    attributes = f' class="{kind}"' * bool(kind) + f' style="{style}"' * bool(style)
    return Picture(f"<{element}{attributes}>{inside.html}</{element}>", inside.text) if inside.html else None


def image(style: str, attributes: str, shapes: str) -> Picture:
    """SVG as an image, which is the one form of it that an untrusted notebook keeps."""
    svg = f"<svg xmlns='http://www.w3.org/2000/svg' {attributes}>{shapes}</svg>"
    source = quote(svg, safe=" '=/:,()")
    return Picture(f'<img alt="" style="{style}" src="data:image/svg+xml,{source}">')
