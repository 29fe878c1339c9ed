import json

from tests.cli.command import multilife


def test_a_league_ranks_any_number_of_entries_among_the_levels():
    entries = "none", "easy", "normal", "spam:block", "hopper"
    options = "--matches=6", "--seed=1", "--generations=150", "--width=64", "--height=64"
    run = json.loads(multilife("league", *entries, *options, "--json").stdout)
    assert run["ratings"][-1]["entry"] == "none"
    assert {row["entry"] for row in run["ratings"]} == set(entries)
    for name in entries:
        assert sum(name in result["entries"] for result in run["results"]) == 6

    table = multilife("league", *entries, *options, "--workers=1").stdout
    best = run["ratings"][0]
    line = next(line for line in table.splitlines() if best["entry"] in line)
    assert f"{best['rating']} " in line
    assert f"± {1.96 * best['deviation']:.0f} " in line
    assert "level8" in table
