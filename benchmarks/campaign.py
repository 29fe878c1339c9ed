"""How hard each mission is, for scripts that stand in for people.

`python -m benchmarks.campaign gold` instead finds a new script for each mission whose stored one no
longer wins gold, as after a change to the bots, the prices or a mission.
"""

import sys

from benchmarks.mission_player import Player, Skill
from multilife.game.campaign.goal import GOLD
from multilife.game.campaign.missions import MISSIONS, Mission, Move
from multilife.protocol.missions import MissionProgress
from tests.campaign.playing import play, progress, read_gold, write_gold

TRIES = 20
NEWCOMER = Skill(3, 60, range(1, 5), range(10, 40), relights=False)
PRACTISED = Skill(10, 60, range(1, 4), range(3, 15), relights=True)
EXPERT = Skill(30, 60, range(1, 3), range(1, 8), relights=True)
SEARCH = Skill(60, 150, range(1), range(1), relights=True)


def outcome(mission: Mission, skill: Skill, seed: int) -> tuple[MissionProgress, list[Move]]:
    match, moves = play(mission, seed=seed, player=Player(mission, skill, seed))
    return progress(match), moves


def find_gold() -> None:
    stored, scripts = read_gold(), {}
    for key, mission in MISSIONS.items():
        if key in stored and progress(play(mission, *stored[key])[0])["medal"] == GOLD:
            scripts[key] = stored[key]
            continue
        for seed in range(TRIES):
            result, moves = outcome(mission, SEARCH, seed)
            if result["medal"] == GOLD:
                scripts[key] = moves, seed
                print(f"{key}: gold with {result['figure']}, at try {seed + 1}", flush=True)
                break
    write_gold(scripts)
    if missing := MISSIONS.keys() - scripts.keys():
        raise SystemExit(f"No gold was found for {', '.join(sorted(missing))}.")


def main() -> None:
    print(f"Of {TRIES} tries, those that won at least bronze, silver and gold")
    print(f"{'':20}{'newcomer':>12}{'practised':>12}{'expert':>12}")
    for key, mission in MISSIONS.items():
        row = f"{key:20}"
        for skill in NEWCOMER, PRACTISED, EXPERT:
            medals = [outcome(mission, skill, seed)[0]["medal"] for seed in range(TRIES)]
            row += "   " + "".join(f"{sum(m >= rank for m in medals):3}" for rank in (1, 2, 3))
        print(row, flush=True)


if __name__ == "__main__":
    (find_gold if sys.argv[1:] == ["gold"] else main)()
