"""Widgets for the monsters of Smash Up: Munchkin."""
