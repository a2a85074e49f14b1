"""Users' own cards: reading their lists, writing them, and seeing whether they are balanced."""

from .appraisal import Appraisal, Outlier, appraise
from .export import export_cards, template, vocabulary, write_cards
from .measuring import door_change, playtest
from .reader import read_cards
from .report import CardList, Problem

__all__ = [
    "Appraisal",
    "CardList",
    "Outlier",
    "Problem",
    "appraise",
    "door_change",
    "export_cards",
    "playtest",
    "read_cards",
    "template",
    "vocabulary",
    "write_cards",
]
