"""The base of the widgets that show other whole widgets inside themselves."""

from typing import Any

import traitlets

from .widget import Widget


class Nest(Widget):
    """A subclass's `_show` names, as `visible`, the one inner widget in sight."""

    nested: "traitlets.Dict[str, str]" = traitlets.Dict(read_only=True).tag(sync=True)
    """How the browser finds each inner widget."""

    def __init__(self, **traits: Any) -> None:
        self._inner: dict[str, Any] = {}
        super().__init__(**traits)

    def _nest(self, name: str, widget: Widget) -> None:
        self._inner[name] = widget
        traitlets.dlink((self, "disabled"), (widget, "disabled"))
        self.set_trait("nested", {name: f"anywidget:{each.model_id}" for name, each in self._inner.items()})

    def close(self) -> None:
        for widget in getattr(self, "_inner", {}).values():
            widget.close()
        super().close()
