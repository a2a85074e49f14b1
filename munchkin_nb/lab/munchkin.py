"""The exact odds of Munchkin and Bosses, for `lab` to export."""

from ..bosses.odds.calling import call_a_boss as call_a_boss
from ..classic.odds.door import door_heat_map as door_heat_map
from ..classic.odds.door import kick_the_door as kick_the_door
from ..classic.odds.door import one_more_point as one_more_point
from ..classic.odds.lead import lead_safety as lead_safety
from ..classic.odds.opening import opening_hand as opening_hand
from ..classic.odds.running import run_order as run_order
from ..classic.odds.trouble import trouble_or_loot as trouble_or_loot
from ..core.answer import Answer as Answer
