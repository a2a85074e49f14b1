"""Simulation, exact odds, experiments and figures."""
