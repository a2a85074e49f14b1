"""Who is winning, where a game turned, and what a card is worth."""
