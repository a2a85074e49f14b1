"""Finds the rule that answers a question as people type it.

Entries are ranked by BM25 over word stems. A misspelt word is mended by RapidFuzz, and a player's word is also
tried as the register's own, from `data/words.toml` and each ruleset's `data/teaching.toml`.
"""

import math
import re
from collections import Counter, defaultdict
from functools import cache, lru_cache
from itertools import pairwise

import snowballstemmer
from rapidfuzz import fuzz, process

from ..core.errors import MunchkinError
from ..core.register import Rule, Rules, rules
from ..core.registrations import cache_until_registration
from ..core.registry import RULESETS
from .material import data_file, material
from .reference import glossary

MAX_QUESTION = 300
"""Characters."""

_TITLE_WEIGHT = 3
_SYNONYM_WEIGHT = 0.8
_PAIR_WEIGHT = 0.35
_CLOSE_ENOUGH = 78
_NAMED, _NOT_NAMED = 1.6, 0.6


@lru_cache(maxsize=8192)
def _stem(word: str) -> str:
    return str(snowballstemmer.stemmer("english").stemWord(word))


def _words(text: str) -> list[str]:
    text = re.sub(r"n['’]t\b|['’]\w*", "", text.casefold())
    return re.findall(r"[^\W_]+", re.sub(r"(?<=\d),(?=\d{3})", "", text))


def _stems(text: str) -> list[str]:
    return [_stem(word) for word in _words(text) if word not in _fillers()]


@cache
def _fillers() -> frozenset[str]:
    return frozenset(data_file(__package__, "words")["fillers"].split())


def _pairs(stems: list[str]) -> list[str]:
    return [" ".join(pair) for pair in pairwise(stems)]


class _Index:
    def __init__(self) -> None:
        words = data_file(__package__, "words")
        self.rules = rules()
        self.games = {name: material(name, "lookup") for name in RULESETS}
        self.names = [(game, _stems(name)) for game, about in self.games.items() for name in about.get("names", ())]
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        for ours, theirs in words["synonyms"].items():
            for phrase in theirs.split(","):
                self.synonyms[" ".join(_stems(phrase))].update(_stems(ours))
        terms: dict[str, str] = defaultdict(str)
        for term in glossary():
            terms[term.rule] += f" {term.word}"

        counts = []
        self.titles = []
        self.spellings = {word for text in words["synonyms"].values() for word in _words(text)}
        self.spellings |= {word for about in self.games.values() for word in _words(" ".join(about.get("names", ())))}
        for rule in self.rules:
            also = self.games[rule.ruleset].get("also", {}).get(rule.id, "")
            also = f"{rule.id.partition('.')[2]} {terms[rule.id]} {also} {rule.ruling or ''}"
            title, text = _stems(rule.title), _stems(rule.text)
            counts.append(Counter((title + _pairs(title)) * _TITLE_WEIGHT + _stems(also) * 2 + text + _pairs(text)))
            self.titles.append(set(title))
            self.spellings.update(_words(f"{rule.title} {rule.text} {also}"))

        usual = sum(count.total() for count in counts) / len(counts)
        holders = Counter(stem for count in counts for stem in count)
        self.weights: dict[str, dict[int, float]] = defaultdict(dict)
        for place, count in enumerate(counts):
            damping = 1.6 * (0.6 + 0.4 * count.total() / usual)
            for stem, times in count.items():
                rarity = math.log(1 + len(counts) / holders[stem])
                self.weights[stem][place] = rarity * times / (times + damping)
        self.choices = sorted(self.spellings)

    def mended(self, word: str) -> str:
        if len(word) < 4 or _stem(word) in self.weights or _stem(word) in self.synonyms:
            return word
        near = process.extractOne(word, self.choices, scorer=fuzz.ratio, score_cutoff=_CLOSE_ENOUGH)
        return near[0] if near else word

    def scores(self, question: str) -> dict[int, float]:
        stems = _stems(" ".join(word if word in _fillers() else self.mended(word) for word in _words(question)))
        named = set()
        for game, phrase in self.names:
            if f" {' '.join(phrase)} " in f" {' '.join(stems)} ":
                named.add(game)
                # A game's name alone should list its rules.
                if not self.games[game].get("names_are_terms"):
                    stems = [stem for stem in stems if stem not in phrase] or stems

        scores: dict[int, float] = defaultdict(float)
        for term in dict.fromkeys(stems + _pairs(stems)):
            best = {
                place: weight * (_PAIR_WEIGHT if " " in term else 1)
                for place, weight in self.weights.get(term, {}).items()
            }
            for ours in self.synonyms.get(term, ()):
                for place, weight in self.weights.get(ours, {}).items():
                    best[place] = max(best.get(place, 0), weight * _SYNONYM_WEIGHT)
            for place, weight in best.items():
                scores[place] += weight

        meant = set(stems).union(*(self.synonyms.get(term, ()) for term in stems + _pairs(stems)))
        for place in scores:
            rule, title = self.rules[place], self.titles[place]
            usual = self.games[rule.ruleset].get("weight", 1)
            likely = _NAMED if rule.ruleset in named else _NOT_NAMED if named else usual
            # A title with words that the question lacks is about something narrower.
            breadth = len(title & meant) / (len(title) or 1)
            scores[place] *= likely * (1 + 0.3 * breadth) * (1 if rule.essential else 0.93)
        return scores


_index = cache_until_registration(_Index)


def find_rules(words: str, ruleset: str | None = None, limit: int = 5) -> list[Rule]:
    """The rules that best answer a question, best first. A rule's id finds that rule."""
    if not isinstance(words, str) or len(words) > MAX_QUESTION:
        raise MunchkinError(f"Ask the question as text, in at most {MAX_QUESTION} characters.")
    allowed = {rule.id: rule for rule in rules(ruleset)}
    for other in material(ruleset, "lookup").get("includes", ()) if ruleset else ():
        allowed |= {rule.id: rule for rule in rules(other)}
    if exact := allowed.get(words.strip().casefold()):
        return Rules([exact])
    index = _index()
    scores = index.scores(words)
    ranked = (index.rules[place] for place in sorted(scores, key=lambda place: (-scores[place], place)))
    return Rules([rule for rule in ranked if rule.id in allowed][:limit])
