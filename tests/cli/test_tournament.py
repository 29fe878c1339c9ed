import json
from pathlib import Path

import pytest

from tests.cli.command import multilife

ENTRIES = ("spam:block", "normal", "hopper", "spam:block")


def test_a_seed_repeats_exactly_with_any_number_of_workers_and_seats_are_shuffled():
    first, again = (
        json.loads(
            multilife("tournament", *ENTRIES, "--matches=8", "--seed=1", "--json", workers).stdout
        )
        for workers in ("--workers=1", "--workers=2")
    )
    assert first == again
    assert first["wins_by_entry"] == [0, 8, 0, 0]
    assert sum(first["wins_by_species"]) == 8 > max(first["wins_by_species"])
    assert [(r["match"], r["winners"]) for r in first["results"]] == [(n, [1]) for n in range(1, 9)]


def test_the_table_gives_rates_with_intervals():
    table = multilife("tournament", *ENTRIES, "--matches=2", "--seed=1", "--rule=predator").stdout
    assert "2 matches, rule predator, seed 1" in table
    assert "34.2% to 100.0%" in table


def test_one_entry_plays_a_match_of_any_shape_and_its_replay_names_the_winner(tmp_path):
    shape = "--species=2", "--team-size=2", "--rule=predator", "--width=64", "--generations=200"
    options = "--bots=none", "--matches=1", "--seed=3", "--json", "--replays", tmp_path
    run = json.loads(multilife("tournament", "spam:glider", *shape, *options).stdout)
    [result] = run["results"]
    assert (run["entries"], run["wins_by_entry"]) == (["spam:glider", "none"], [1, 0])
    assert result["replay"] == str(tmp_path / "match-3-1-won-by-spam-glider.json")
    replay = json.loads(Path(result["replay"]).read_text())
    assert [row["name"] for row in replay["result"]] == ["spam:glider"] * 2 + ["none"] * 2
    assert {row["level"] for row in replay["result"]} == {None}
    assert (replay["settings"]["width"], sorted(result["species"])) == (64, [1, 3])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["easy", "genius"], "'genius'"), (["easy"] * 5, "league"), (["easy", "--width=9"], "width")],
)
def test_a_wrong_argument_is_named(arguments, cause):
    result = multilife("tournament", *arguments)
    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("command", "matches", "entry", "cause"),
    [
        ("tournament", 1000, "sh -c 'exit 3'", "exited, with status 3"),
        ("league", 1, "{folder}/far.py", "refused"),
    ],
)
def test_an_entry_that_never_answers_legally_fails_the_command_with_its_cause_said_once(
    tmp_path, command, matches, entry, cause
):
    (tmp_path / "far.py").write_text("def play(view):\n    return [(x, 0) for x in range(99)]")
    options = f"--matches={matches}", "--generations=50", "--workers=1"
    result = multilife(command, entry.format(folder=tmp_path), *options)
    complaint, verdict = result.stderr.splitlines()
    assert (result.returncode, result.stdout, cause in complaint) == (2, "", True)
    assert verdict.endswith("never made a legal answer, so there is no result.")


def test_on_a_map_the_score_decides_and_teams_play_it():
    options = "--map=the-pass", "--team-size=2", "--generations=400", "--matches=2", "--seed=1"
    for result in json.loads(multilife("tournament", "level4", *options, "--json").stdout)[
        "results"
    ]:
        assert sum(result["scores"]) > sum(result["ground"])
        assert result["winners"] == [result["scores"].index(max(result["scores"]))]
    assert "The maps are open, gates" in multilife("tournament", "easy", "--map=mars").stderr
