import numpy as np

from multilife.bots.league import LADDER, League
from multilife.game.ratings.rating import SCALE


def league_of(strengths, seed):
    """Each performs at its strength, give or take the luck that Elo's scale implies."""
    league, random = League(len(strengths), seed), np.random.default_rng(seed)
    everyone = np.concatenate([strengths, LADDER])
    for _ in range(8):
        lineups = [lineup for _ in range(4) for lineup in league.next_round()]
        played = [random.gumbel(everyone[lineup], SCALE) for lineup in lineups]
        league.add(lineups, [1 + np.argsort(np.argsort(-each)) for each in played])
    return league.ratings


def test_ratings_find_true_strengths_and_their_intervals_are_honest():
    strengths = [600, 1400, 1500, 2300, 2900]
    ratings = [league_of(strengths, seed) for seed in range(30)]
    errors = np.array([[rating.value for rating in run] for run in ratings]) - strengths
    deviations = np.array([[rating.deviation for rating in run] for run in ratings])
    assert deviations.max() < 130
    assert 0.8 < (errors / deviations).std() < 1.2
    assert np.abs(errors.mean(axis=0)).max() < 40


def test_an_entry_beyond_the_ladder_is_placed_there_and_is_uncertain():
    [rating] = league_of([9000], 1)
    assert rating.value > LADDER.max() + 400
    assert rating.deviation > 300
