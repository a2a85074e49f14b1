"""Smash Up: Munchkin's monsters: the base referee, the sandbox, the FAQ and the opening odds."""

from .cards import BASES, MONSTERS
from .faq import Question, question, questions
from .openings import Opening, opening_odds, simulate_opening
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
