"""Munchkin Bosses: a second way to win a game of Munchkin."""

from .scenarios import Boss, BossFight, BossVerdict

__all__ = ["Boss", "BossFight", "BossVerdict"]
