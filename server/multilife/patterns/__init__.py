"""Shapes that can be placed on a board. No I/O."""
