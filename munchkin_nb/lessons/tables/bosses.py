"""These now live in `bosses.teaching`. `arrange` sets a position up."""

from ...bosses.teaching import arrange, facts, idle, scene

__all__ = ["arrange", "facts", "idle", "scene"]
