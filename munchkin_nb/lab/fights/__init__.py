"""Fights at a real table, as plain data: their munchkins, the cards played into them, and a night of them."""
