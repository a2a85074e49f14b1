"""The odds of a Boss fight, counted."""
