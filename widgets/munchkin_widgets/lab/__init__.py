"""Widgets for exact odds and experiments."""
