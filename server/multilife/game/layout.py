"""Where a match's homes lie: on a grid, with the teams interleaved.

Moving the whole board by one home turns each team into the next, so no team has a better place,
and every player has rivals for neighbours however many play.
"""

from functools import cache

from multilife.life.terrain import TILE

SEAT_SIDE = TILE  # cells of board for each seat, each way
MAX_TEAM = 8
MAX_SEATS = 4 * MAX_TEAM

Spot = tuple[int, int]  # a column and a row

CLOCKWISE = (0, 0), (1, 0), (1, 1), (0, 1)  # so that each borders its prey and its predator


def grid(teams: int, team_size: int) -> tuple[int, int]:
    """Columns and rows: as near to a square as can be, with one of them a multiple of `teams`."""
    seats = teams * team_size
    shapes = [(seats // rows, rows) for rows in range(1, seats + 1) if not seats % rows]
    fair = [(c, r) for c, r in shapes if c >= r and (seats == 4 or not (c % teams and r % teams))]
    return fair[-1]


def board_size(teams: int, team_size: int) -> tuple[int, int]:
    columns, rows = grid(teams, team_size)
    return columns * SEAT_SIDE, rows * SEAT_SIDE


@cache
def spots(teams: int, team_size: int) -> tuple[Spot, ...]:
    """In the order of the seats, in which seat n is in team n % teams."""
    if (teams, team_size) == (4, 1):
        return CLOCKWISE
    columns, rows = grid(teams, team_size)
    by_team: list[list[Spot]] = [[] for _ in range(teams)]
    for row in range(rows):
        for column in range(columns):
            along, across = (row, column) if columns % teams else (column, row)
            by_team[(along + across * teams // 2) % teams].append((column, row))
    return tuple(spot for nth in zip(*by_team, strict=True) for spot in nth)
