"""These now live in `bosses.teaching`."""

from ...bosses.teaching import arrange, facts, idle, scene

__all__ = ["arrange", "facts", "idle", "scene"]
