"""What to do with the cards at hand, found by playing them."""
