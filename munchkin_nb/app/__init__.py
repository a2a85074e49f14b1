"""The served site, and the care of its notebooks."""

__all__: list[str] = []
