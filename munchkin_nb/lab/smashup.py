"""Smash Up's opening odds, for `lab` to export."""

from ..smashup.odds.charts import opening_chart as opening_chart
from ..smashup.odds.charts import opening_table as opening_table
from ..smashup.odds.charts import openings_chart as openings_chart
