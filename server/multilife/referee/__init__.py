"""Loads and runs people's own bots, on their own machine. The server never imports this."""
