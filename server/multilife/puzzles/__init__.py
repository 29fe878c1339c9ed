"""Puzzles: what one is, how an answer is checked, the path and the daily. No I/O."""
