"""Widgets for Mighty Monsters."""
