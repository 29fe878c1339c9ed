import numpy as np

from multilife import rl


def at_random(seen, random):
    """An allowed action for each agent."""
    masks = {agent: each["action_mask"] == 1 for agent, each in seen.items()}
    return {agent: random.choice(np.flatnonzero(mask)) for agent, mask in masks.items()}


def cells_of(view, action, **sizes):
    """What a live bot would place for this action."""
    return rl.as_strategy(lambda _: action, **sizes)(view)


def match_of(env):
    return env._played.match
