"""Smash Up: Munchkin's monsters: the base referee, the sandbox, the FAQ and the opening odds."""

from .faq import Question, question, questions
from .odds.openings import Opening, opening_odds, simulate_opening
from .printed import BASES, MONSTERS
from .sandbox import Sandbox
from .scenarios import BaseScenario, Monster
from .verdict import BaseVerdict

__all__ = [
    "BASES",
    "MONSTERS",
    "BaseScenario",
    "BaseVerdict",
    "Monster",
    "Opening",
    "Question",
    "Sandbox",
    "opening_odds",
    "question",
    "questions",
    "simulate_opening",
]
