"""The campaign: short matches for one player, each with a goal of its own and three medals."""
