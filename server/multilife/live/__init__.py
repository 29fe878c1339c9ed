"""Runs rooms: their clocks and their viewers."""
