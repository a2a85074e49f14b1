"""Numbers of our own that the rules use. None is a rule's number."""

ALL = 999
"""An amount: as many as there are."""
DIE = -999
"""An amount: the victim rolls a d6 for it."""
MOST_STRENGTH = 999
"""What a card's function may add or take away."""
MOST_COUNTED = 3
"""The dice of one function that bots and odds count out."""
