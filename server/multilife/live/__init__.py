"""Runs rooms: their clocks and their audiences."""
