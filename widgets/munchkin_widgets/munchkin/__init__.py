"""Widgets for Munchkin and its Bosses."""
