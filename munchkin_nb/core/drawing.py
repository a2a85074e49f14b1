"""A verdict as plain HTML, which shows without a kernel. Jupyter keeps only inline styles."""

from collections.abc import Iterable, Mapping
from html import escape
from itertools import starmap

from .register import rule

_TINT = "rgba(190,140,60,.14)"


def _text(text: str) -> str:
    # A span of its own for each dollar sign, or Jupyter typesets a name such as "$5 and $6" as maths.
    return escape(text).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _figure(name: str, value: str) -> str:
    return (
        f'<span style="display:inline-block;margin:0 6px 6px 0;padding:3px 10px;border-radius:9px;'
        f'background-color:{_TINT}">{name.replace("_", " ")} <b>{_text(value)}</b></span>'
    )


def _step(text: str, id: str) -> str:
    entry = rule(id)
    return (
        f'<li style="margin:3px 0"><details><summary style="cursor:pointer;display:block">{_text(text)} '
        f'<small style="text-decoration:underline;overflow-wrap:anywhere">{entry.id}</small></summary>'
        f'<div style="margin:4px 0 8px;padding:6px 10px;border-radius:9px;background-color:{_TINT}">'
        f"<b>{_text(entry.title)}.</b> {_text(entry.text)} "
        f"<i>Section: {_text(entry.section)}. Stands on {entry.stands_on}.</i></div></details></li>"
    )


def verdict_html(
    headline: str, answers: Mapping[str, str], steps: Iterable[tuple[str, str]], told: Iterable[str]
) -> str:
    figures, working = "".join(starmap(_figure, answers.items())), "".join(starmap(_step, steps))
    notes = "".join(f'<p style="margin:6px 0 0"><b>Note.</b> {_text(note)}</p>' for note in told)
    return (
        '<div class="mk-verdict" style="margin:6px 0;padding:14px 16px;border:2px solid rgba(190,140,60,.6);'
        'border-radius:14px;line-height:1.45">'
        f'<div style="margin-bottom:8px;font:bold 1.25em Georgia,serif">{_text(headline)}</div>'
        f'<div>{figures}</div><ol style="margin:4px 0 0;padding-left:26px">'
        f"{working}</ol>{notes}</div>"
    )
