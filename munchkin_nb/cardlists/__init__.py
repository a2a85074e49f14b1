"""Users' own cards: reading their lists, writing them, and seeing whether they are balanced."""

from .appraisal import Appraisal, Outlier, appraise
from .export import export_cards, template, vocabulary, write_cards
from .reader import read_cards
from .report import CardList, Problem

__all__ = [
    "Appraisal",
    "CardList",
    "Outlier",
    "Problem",
    "appraise",
    "export_cards",
    "read_cards",
    "template",
    "vocabulary",
    "write_cards",
]
