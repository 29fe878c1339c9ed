from multilife.life.rulestrings import LIFE
from multilife.life.world import World


def stepped(board, rule, count=1, rulestring=LIFE):
    return World(rule, board.width, board.height, rulestring=rulestring).step(board, count)
