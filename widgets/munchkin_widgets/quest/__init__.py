"""Widgets for Munchkin Quest."""
