from multilife.live import puzzles as live
from multilife.puzzles.path import PATH
from multilife.puzzles.puzzle import Solved
from multilife.store.queries.tries import Try


def test_a_past_day_keeps_its_position_and_scores_and_a_missed_day_ends_a_streak(run, monkeypatch):
    sample, today = next(iter(PATH.values())), [10]

    def make_daily(day):
        fields = {"id": f"daily-{day}", "engine": 1, "title": f"made on {today[0]}"}
        return Solved(puzzle=sample.puzzle.model_copy(update=fields), answer=sample.answer)

    monkeypatch.setattr(live, "make_daily", make_daily)
    monkeypatch.setattr(live, "daily_id", lambda days_ago=0: f"daily-{today[0] - days_ago}")

    async def test(services):
        puzzles, ada = services.puzzles, await services.players.add("key", "Ada")
        solver = await services.players.identify("key"), None

        async def solve(puzzle_id="daily"):
            puzzle = (await puzzles.find(puzzle_id)).puzzle
            verdict = await puzzles.judge(puzzle, sample.answer)
            await puzzles.record(solver, puzzle, Try(puzzle.id, verdict, sample.answer))
            return (await puzzles.standing(ada, puzzle))["streak"]

        streaks = []
        for today[0] in (10, 10, 11, 13):
            streaks.append(await solve())
        assert streaks == [1, 1, 2, 1]
        await solve("daily-10")
        assert (await puzzles.find("daily-10")).puzzle.title == "made on 10"
        assert (await puzzles.progress(ada, "daily-10"))["tries"] == 2

    run(test)
