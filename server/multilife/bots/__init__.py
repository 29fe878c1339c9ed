"""What a bot sees, the built-in strategies and the tournament. No I/O."""
