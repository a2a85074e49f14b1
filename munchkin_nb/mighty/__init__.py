"""Mighty Monsters: match the colour or the number, or take the pile."""

from .scenarios import Round, RoundVerdict, Turn, TurnVerdict

__all__ = ["Round", "RoundVerdict", "Turn", "TurnVerdict"]
