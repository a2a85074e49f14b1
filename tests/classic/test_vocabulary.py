import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from munchkin_nb.classic.cards import ALL, DIE, EFFECTS, Effect, read_effects, write_effects

LEVELS = Effect("lose_levels", 2)


@pytest.mark.parametrize(
    ("words", "place", "effects"),
    [
        ("Lose two Levels.", "harm", [LEVELS]),
        ("−2 levels", "harm", [LEVELS]),
        ("lose a level", "curse", [Effect("lose_levels", 1)]),
        ("Lose 1d6 levels", "harm", [Effect("lose_levels", DIE)]),
        ("You are dead!", "harm", [Effect("death")]),
        ("Lose your Armour and 2 levels", "harm", [Effect("lose_worn", what="armor"), LEVELS]),
        ("Discard your hand. Lose 2 levels.", "harm", [Effect("lose_cards", ALL), LEVELS]),
        ("lose 1,000 gold", "harm", [Effect("lose_gold", 1000)]),
        ("Elves: death, else lose 2 levels", "harm", [Effect("if", who=("elf",), parts=(Effect("death"), LEVELS))]),
        ("lose 2 levels or die", "harm", [Effect("either", parts=(LEVELS, Effect("death")))]),
        ("+3 v. Dwarfs/Halflings", "monster", [Effect("against", 3, ("dwarf", "halfling"))]),
        ("elf +3, thief: –2", "monster", [Effect("against", 3, ("elf",)), Effect("against", -2, ("thief",))]),
        ("automatic escape", "monster", [Effect("auto_escape")]),
        ("automatic escape", "one-shot", [Effect("escape", 1)]),
    ],
)
def test_words_that_are_understood(words, place, effects):
    assert list(read_effects(words, place)) == effects


@pytest.mark.parametrize(
    ("words", "place"),
    [
        ("lose levels", "harm"),
        ("lose 1-2 levels", "harm"),
        ("lose 1.5 levels", "harm"),
        ("lose 999 levels", "harm"),
        ("lose 2 levels if you are an Elf", "harm"),
        ("Roll a die. On a 1, death", "harm"),
        ("Elf: death and lose your hand", "harm"),
        ("don't lose 2 levels", "harm"),
        ("3 against Elves", "monster"),
        ("+3 against Orcs", "monster"),
        ("lose 2 levels", "item"),
        ("have 3 Races, or one without its drawbacks", "door"),
    ],
)
def test_what_is_not_wholly_understood_is_kept_as_text(words, place):
    assert read_effects(words, place) == (Effect("unmodelled", what=words),)


@pytest.mark.parametrize("name", [name for name, meaning in EFFECTS.items() if meaning.phrases[0]])
def test_each_phrase_reads_as_its_own_effect_and_writes_back(name):
    meaning = EFFECTS[name]
    blanks = {
        "{n}": "2",
        "{+n}": "+2" if "{most}" in meaning.phrases[0] else "-2",
        "{most}": "4",
        "{count}": "2",
        "{whos}": "Elves",
        "{who}": "Elf",
        "{name}": '"Rat"',
        "(s)": "s",
    }
    for phrase in meaning.phrases:
        for place in meaning.places:
            for what in meaning.whats or [""]:
                words = phrase.partition(" =")[0].replace("{what}", what)
                for blank, filling in blanks.items():
                    words = words.replace(blank, filling)
                effects = read_effects(words, place)
                assert [effect.name for effect in effects] == [name]
                assert read_effects(write_effects(effects), place) == effects


WORDS = ["lose", "2", "-1", "²", "d6", "all", "levels", "or", "else", "elf", ":", ";", ",", ".", "and", "hand", "death"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=8).map(" ".join))
def test_any_words_read_the_same_once_written_back(words):
    effects = read_effects(words, "harm")
    assert read_effects(write_effects(effects), "harm") == effects
