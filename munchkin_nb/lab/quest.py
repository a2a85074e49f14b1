"""Quest's exact odds, for `lab` to export."""

from ..quest.odds.questions import quest_fight as quest_fight
from ..quest.odds.questions import search_out as search_out
