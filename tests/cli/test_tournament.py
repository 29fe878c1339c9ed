import json

from tests.cli.command import multilife

ENTRIES = ("spam:block", "normal", "hopper", "spam:block")


def test_a_seed_repeats_exactly_and_seats_are_shuffled():
    first, again = (
        json.loads(multilife("tournament", *ENTRIES, "--matches=8", "--seed=1", "--json").stdout)
        for _ in range(2)
    )
    assert first == again
    assert first["wins_by_entry"] == [0, 8, 0, 0]
    assert sum(first["wins_by_species"]) == 8 > max(first["wins_by_species"])


def test_the_table_gives_rates_with_intervals():
    table = multilife("tournament", *ENTRIES, "--matches=2", "--seed=1", "--rule=predator").stdout
    assert "2 matches, rule predator, seed 1" in table
    assert "34.2% to 100.0%" in table


def test_an_unknown_strategy_is_named():
    result = multilife("tournament", "easy", "easy", "easy", "genius")
    assert result.returncode == 2
    assert "'genius'" in result.stderr
