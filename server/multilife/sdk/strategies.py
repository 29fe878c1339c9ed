"""The built-in strategies, to call from one's own or to play against."""

from multilife.bots.strategies import STRATEGIES, easy, hard, normal

level1, level2, level3, level4, level5, level6, level7, level8 = (
    STRATEGIES[f"level{number}"] for number in range(1, 9)
)

__all__ = ["easy", "hard", "normal"]
__all__ += ["level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8"]
