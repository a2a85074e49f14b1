"""The base of every widget. Python decides what is shown; JavaScript draws it and reports taps."""

import base64
import logging
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import anywidget
import traitlets

from munchkin_nb import FileError, MunchkinError, Rulings, rule
from munchkin_nb.app.limits import visitor_limits
from munchkin_nb.core.rulings import SWITCHES

from .assets import KIT, script, stylesheet

F = TypeVar("F", bound=Callable[..., Any])

MAX_UPLOAD = 6_000_000
"""Bytes. As base64 this still fits in one of Jupyter's 10 MiB websocket messages. `files.js` checks it too."""


def action(method: F) -> F:
    """Lets the browser call this method, as `send("name", {...})`. No other method can be reached from there."""
    method.is_action = True  # type: ignore[attr-defined]
    return method


def uploaded(name: str, content: str | None) -> bytes:
    """The bytes of a file that `openButton` sent."""
    limit = limits.upload if (limits := visitor_limits()) else MAX_UPLOAD
    if content is None or len(content) > limit * 4 // 3 + 4:
        raise FileError(f"{name} is over the limit of {limit / 10**6:g} MB. Check that it is the right file.")
    return base64.b64decode(content)


def switch_choices(names: tuple[str, ...], rulings: Rulings) -> list[dict[str, Any]]:
    """What `switches()` in `controls.js` draws."""
    return [
        {
            "name": name,
            "title": SWITCHES[name].title + (" (house rule)" if SWITCHES[name].house_rule else ""),
            "value": getattr(rulings, name),
            "settings": [{"value": value, "label": label} for value, label in SWITCHES[name].settings.items()],
        }
        for name in names
    ]


def _cited(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        if isinstance(data.get("rule"), str) and data["rule"]:
            yield data["rule"]
        data = list(data.values())
    if isinstance(data, list | tuple):
        for each in data:
            if isinstance(each, dict | list | tuple):
                yield from _cited(each)


class Widget(anywidget.AnyWidget):
    """A subclass in `name.py` is drawn by `name.js` and `name.css` beside it, and writes `_show` and `_summary`."""

    shown: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    """All that reaches the browser."""
    error = traitlets.Unicode().tag(sync=True)
    """Why the last tap failed, or empty."""

    def __init_subclass__(cls, **kwargs: Any) -> None:
        source = getattr(sys.modules[cls.__module__], "__file__", None)
        # anywidget gives each instance a subclass of its own, in which the two strings have become traits.
        instance_class = isinstance(getattr(cls, "_esm", None), traitlets.TraitType)
        if source and not instance_class and (js := Path(source).with_suffix(".js")).exists():
            css = js.with_suffix(".css")
            cls._esm = script(js)
            cls._css = stylesheet(KIT / "kit.css") + (stylesheet(css) if css.exists() else "")
        super().__init_subclass__(**kwargs)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(self._received)

    def _show(self) -> dict[str, Any]:
        """JSON data for the script. The entry of every `"rule": id` in it goes along, for `cite(id)`."""
        raise NotImplementedError

    def _summary(self) -> str:
        """The state, for the repr. Notebook tests compare it, so it holds the figures and nothing random."""
        raise NotImplementedError

    def _redraw(self) -> None:
        data = self._show()
        self.set_trait("shown", data | {"cited": {id: rule(id).to_dict() for id in _cited(data)}})

    def _received(self, _widget: object, message: Any, _buffers: object) -> None:
        name, args = (message.get("action"), message.get("args", {})) if isinstance(message, dict) else (None, {})
        method = getattr(type(self), str(name), None)
        if not getattr(method, "is_action", False):
            return
        with self.hold_sync():
            self.error = ""
            try:
                try:
                    getattr(self, str(name))(**args)
                finally:
                    self._redraw()
            except MunchkinError as error:
                self.error = str(error)
            except Exception as error:
                # Jupyter shows a callback's exception nowhere.
                logging.getLogger(__name__).exception("%s.%s failed", type(self).__name__, name)
                self.error = f"That didn't work ({type(error).__name__}: {error}). What you entered is kept."

    def _tell(self, event: str, **details: Any) -> None:
        """A one-off message to the script's `events`."""
        self.send({"event": event, **details})

    def _download(self, name: str, content: str | bytes, media_type: str = "application/json") -> None:
        """Hand the browser a file. Voilà refuses links to files, so it goes through the widget."""
        data = content.encode() if isinstance(content, str) else content
        self._tell("download", name=name, type=media_type, content=base64.b64encode(data).decode())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._summary()})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/plain"] = repr(self)  # anywidget cuts it at 110 characters.
        return bundle
