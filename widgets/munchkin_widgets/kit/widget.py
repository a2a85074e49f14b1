"""The base of every widget. Python decides what is shown; JavaScript draws it and reports taps."""

import logging
import sys
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, TypeVar, cast

import anywidget
import ipywidgets
import traitlets

from munchkin_nb import MunchkinError, Rulings, rule
from munchkin_nb.core.described import described
from munchkin_nb.core.drawing import (
    Picture,
    panel,
    quiet,
    stack,
)
from munchkin_nb.core.rulings import all_switches
from munchkin_nb.core.words import suggestion

from .assets import KIT, script, stylesheet
from .host import host
from .traits import Checked, Derived
from .wording import blame, worded

F = TypeVar("F", bound=Callable[..., Any])

_PAGES_REMEMBERED = 8
_STILL = "This is a still picture. It comes alive when you run the notebook."


def action(method: F) -> F:
    """Lets the browser call this method, as `send("name", {...})`. Whoever calls it, it is one change and one draw."""

    @wraps(method)
    def at_once(self: "Widget", /, *args: Any, **kwargs: Any) -> Any:
        with self._at_once():
            return method(self, *args, **kwargs)

    at_once.is_tap = True  # type: ignore[attr-defined]
    return cast(F, at_once)


def chore(method: F) -> F:
    """An action that the script asks for by itself, such as a bot's move. It leaves the messages on screen alone."""
    method = action(method)
    method.is_tap = False  # type: ignore[attr-defined]
    return method


def _drawn_when_built(init: Callable[..., None]) -> Callable[..., None]:
    @wraps(init)
    def build(self: "Widget", /, *args: Any, **kwargs: Any) -> None:
        self._depth += 1
        init(self, *args, **kwargs)
        while self._depth == 1 and self._given:
            setattr(self, *self._given.pop(0))
        self._depth -= 1
        self._redraw()

    return build


def switch_choices(names: tuple[str, ...], rulings: Rulings) -> list[dict[str, Any]]:
    """What `switches()` in `controls.js` draws."""
    chosen = [(name, all_switches()[name], getattr(rulings, name)) for name in names]
    return [
        {
            "name": name,
            "title": switch.title + (" (house rule)" if switch.house_rule else ""),
            "value": value,
            "settings": [{"value": each, "label": switch.label(each)} for each in {**switch.settings, value: ""}],
        }
        for name, switch, value in chosen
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


class Widget(anywidget.AnyWidget, ipywidgets.ValueWidget):  # type: ignore[misc]
    """A subclass in `name.py` is drawn by `name.js` and `name.css` beside it.

    It writes `_show`, `_summary`, `_picture` and `value`.
    It is drawn when built, after an action, and when a trait changes.
    """

    disabled = traitlets.Bool(False).tag(sync=True)
    """Whether taps are refused. Python can still change the widget."""
    shown: "traitlets.Dict[str, Any]" = traitlets.Dict(read_only=True).tag(sync=True)
    """What the script draws."""
    error = traitlets.Unicode().tag(sync=True)
    """Why the last tap failed, or empty."""

    _notice: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    _model_id_for_script = traitlets.Unicode().tag(sync=True)
    _depth = 0
    _told: list[dict[str, Any]] | None = None

    def __init_subclass__(cls, **kwargs: Any) -> None:
        source = getattr(sys.modules.get(cls.__module__), "__file__", None)
        # anywidget gives each instance a subclass of its own, in which the two strings have become traits.
        instance_class = isinstance(getattr(cls, "_esm", None), traitlets.TraitType)
        if source and not instance_class and (js := Path(source).with_suffix(".js")).exists():
            css = js.with_suffix(".css")
            cls._esm = script(js)
            cls._css = stylesheet(KIT / "kit.css") + (stylesheet(css) if css.exists() else "")
        if "__init__" in vars(cls):
            cls.__init__ = _drawn_when_built(cls.__init__)  # type: ignore[method-assign]
        super().__init_subclass__(**kwargs)
        described(cls)

    def __init__(self, **traits: Any) -> None:
        for name in traits:
            if not self.has_trait(name) and name not in ("model_id", "description"):
                known = (each for each in self.trait_names() if not each.startswith("_"))
                raise TypeError(f"{type(self).__name__} takes no {name!r}. {suggestion(name, known)}")
        self.description = traits.pop("description", "")
        self._derived = {name: trait for name, trait in self.traits().items() if isinstance(trait, Derived)}
        # These are parts of a state that the subclass has yet to set up.
        late = [name for name, trait in self.traits().items() if isinstance(trait, Checked | Derived)]
        self._given = [(name, traits.pop(name)) for name in list(traits) if name in late]
        self._announced: dict[str, tuple[Any, Any]] = {}
        self._receipts: dict[str, dict[str, Any]] = {}
        # In the first message, as a script that starts late needs it in order to hear any other.
        self._model_id_for_script = traits.setdefault("model_id", uuid.uuid4().hex)
        super().__init__(**traits)
        self.on_msg(self._received)

    def _traits_among(self, arguments: dict[str, Any]) -> dict[str, Any]:
        """Takes `layout`, `disabled` and the like out of a constructor's other keyword arguments."""
        return {name: arguments.pop(name) for name in list(arguments) if self.has_trait(name)}

    def _show(self) -> dict[str, Any]:
        """JSON data for the script. The entry of every `"rule": id` in it goes along, for `cite(id)`."""
        raise NotImplementedError

    def _summary(self) -> str:
        """The state, for the repr. Notebook tests compare it, so it holds the figures and nothing random."""
        raise NotImplementedError

    def _picture(self) -> Picture:
        """The state, for a reader who has no kernel. It shows nothing that the widget hides."""
        return panel(type(self).__name__, quiet(self._summary()))

    def _entered(self) -> Any:
        """The data that a refusal's path leads into, so that `players[1].level` can be told as "Bo's Level"."""
        return None

    def _labels(self) -> dict[str, str]:
        """By path, the fields that go by other words on screen, as `vp[0]` is "First VP"."""
        return {}

    @contextmanager
    def _at_once(self) -> Iterator[None]:
        """All that changes inside is one step: announced, remembered, kept and drawn as the outermost one ends."""
        self._depth += 1
        try:
            yield
        finally:
            try:
                if self._depth == 1:
                    self._finish()
            finally:
                self._depth -= 1

    def _redraw(self) -> None:
        """For a change that came neither by an action nor through a trait."""
        with self._at_once():
            pass

    def notify_change(self, change: Any) -> None:
        if hasattr(anywidget.AnyWidget, change["name"]) or self.trait_metadata(change["name"], "sync"):
            super().notify_change(change)
        else:
            with self._at_once():
                super().notify_change(change)

    def _finish(self) -> None:
        try:
            while self._announce():  # An observer may change the widget again.
                pass
        finally:
            with self.hold_sync():
                self._changed()
                data = self._show()
                self.set_trait("shown", data | {"cited": {id: rule(id).to_dict() for id in _cited(data)}})

    def _announce(self) -> bool:
        for name, trait in self._derived.items():
            stamp = trait.stamp(self)
            if name not in self._announced:
                self._announced[name] = stamp, getattr(self, name)
            elif (was := self._announced[name])[0] != stamp:
                self._announced[name] = stamp, getattr(self, name)
                self._notify_trait(name, was[1], getattr(self, name))
                return True
        return False

    def _changed(self) -> None:
        """Called as each step ends, before the draw."""

    def _received(self, _widget: object, message: Any, _buffers: object) -> None:
        """A page numbers its taps, and repeats one until it has the receipt. See `line.js`."""
        if not isinstance(message, dict):
            return
        page, number = message.get("page"), message.get("n")
        if not (isinstance(page, str) and isinstance(number, int)):
            self._tap(message)
            return
        receipt = self._receipts.pop(page, {"n": 0})
        if "action" in message and number > receipt["n"]:
            self._told = []
            receipt = {"n": number, "told": self._told, "done": self._tap(message)}
            self._told = None
        else:
            self._resend()
        self._receipts = dict([*self._receipts.items(), (page, receipt)][-_PAGES_REMEMBERED:])
        self.send(receipt | {"event": "receipt", "page": page, "asked": message.get("asked")})

    def _tap(self, message: dict[str, Any]) -> bool:
        name = str(message.get("action"))
        is_tap = getattr(getattr(type(self), name, None), "is_tap", None)
        if is_tap is None:
            return False
        with self.hold_sync():
            if is_tap:
                self._dismiss_seen(message.get("seen", self.error))
            try:
                if is_tap and self.disabled:
                    raise MunchkinError("This is switched off for now, so that tap didn't count.")
                getattr(self, name)(**message.get("args", {}))
            except MunchkinError as error:
                self.error = worded(error, self._entered(), self._labels())
            except Exception as error:
                # Jupyter shows a callback's exception nowhere.
                logging.getLogger(__name__).exception("%s.%s failed", type(self).__name__, name)
                self.error = f"That didn't work{blame(error)}. What you entered is kept."
            else:
                return True
        return False

    def _dismiss_seen(self, error: object) -> None:
        """An error outlasts a tap that was made before it could be read."""
        if error == self.error:
            self.error, self._notice = "", {}

    @chore
    def _dismiss(self) -> None:
        self._dismiss_seen(self.error)

    @chore
    def _resend(self) -> None:
        """The page may have missed an update."""
        self.send_state([key for key in self.keys if key not in ("_esm", "_css")])

    def _say(self, text: str, **details: Any) -> None:
        """A word to the user that is no error. It stays until their next tap."""
        self._notice = {"text": text, **details}

    def _tell(self, event: str, **details: Any) -> None:
        """A one-off message to the script's `events`. In a tap it goes with the receipt, after the draw."""
        (self.send if self._told is None else self._told.append)({"event": event, **details})

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self._summary()})"

    def _repr_mimebundle_(self, **kwargs: Any) -> Any:
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/plain"] = repr(self)  # anywidget cuts it at 110 characters.
            if host().pictures:
                bundle[0]["text/html"] = stack(self._picture(), quiet(_STILL)).html
        return bundle
