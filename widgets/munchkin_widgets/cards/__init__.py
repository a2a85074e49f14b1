"""Widgets for home-made cards."""
