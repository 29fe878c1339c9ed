"""Realtime multiplayer Life: four species on one torus."""
