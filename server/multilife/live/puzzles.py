"""Finds a puzzle, whether it is on the path, a day's or someone's own, and records tries at it."""

import asyncio
import datetime
import time

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection

from multilife.live.load import offload
from multilife.live.uses import note_use
from multilife.protocol.puzzles import Correction, Progress, Standing, Verdict
from multilife.puzzles.check import check, cost_of, judge
from multilife.puzzles.daily import PREFIX, make_daily
from multilife.puzzles.path import PATH
from multilife.puzzles.puzzle import MAX_PERIOD, Answer, Puzzle, Solved, Task
from multilife.refusals import Refusal
from multilife.store.database import Database
from multilife.store.queries import classes, corrections, puzzles, tries, work
from multilife.store.queries.classes import Class
from multilife.store.queries.corrections import Unjudged, Verdicts
from multilife.store.queries.players import Player
from multilife.store.queries.puzzles import Corrected, outline_of
from multilife.store.queries.tries import Try
from multilife.store.schema import player_tries

OWN = "own-"  # starts the id of a puzzle that someone made
SPARE_CELLS = 2  # over its author's answer, for two stars in such a puzzle
DECISIVE = {"stars", *Task.model_fields} - {"title", "text", "hint"}  # all that a verdict reads
CORRECTION_EFFORT = 2**35  # about 490 different answers to the largest puzzle
CORRECTION_ANSWERS = 20_000  # different ones, to any

Solver = str | tuple[Player, Class | None]  # a pupil's key, or a player and a class to count in

_ANSWER: TypeAdapter[Answer] = TypeAdapter(Answer)


def daily_id(days_ago: int = 0) -> str:
    today = datetime.datetime.now(datetime.UTC).date()
    return f"{PREFIX}{today - datetime.timedelta(days_ago)}"


def effort(task: Task) -> int:
    return offload.SHORT + task.width * task.height * (task.generations + 2 * MAX_PERIOD)


class Puzzles:
    def __init__(self, database: Database, limit: int) -> None:
        self._database, self._limit = database, limit
        self._making = asyncio.Lock()

    async def find(self, puzzle_id: str) -> Solved:
        """A daily is stored when it is first asked for, so that no later release can change it."""
        if puzzle_id in PATH:
            return PATH[puzzle_id]
        puzzle_id = daily_id() if puzzle_id == "daily" else puzzle_id
        stored = await self._database.read(puzzles.load, puzzle_id)
        if not stored and puzzle_id == daily_id():
            async with self._making:
                stored = await self._made_daily(puzzle_id)
        if not stored:
            raise puzzles.no_such_puzzle()
        data, used_at = stored
        await note_use(self._database, "puzzles", used_at, puzzle_id)
        try:
            return await offload.for_request(4 * len(data), Solved.model_validate_json, data)
        except ValidationError:
            raise Refusal("damaged", "This puzzle's stored data is damaged.") from None

    async def publish(self, puzzle_id: str, task: Task, answer: Answer, author: str) -> None:
        puzzle = await _checked(puzzle_id, task, answer)
        given = outline_of(puzzle), await _document(Solved(puzzle=puzzle, answer=answer)), author
        await self._database.write(puzzles.add_own, *given, time.time(), self._limit)

    async def correct(self, puzzle_id: str, task: Task, answer: Answer | None) -> Correction:
        """Every stored answer is judged first, so that the puzzle and its stars change together."""
        old = await self.find(puzzle_id)
        answer, was = old.answer if answer is None else answer, old.puzzle.revision
        puzzle = await _checked(puzzle_id, task, answer)
        is_same = all(getattr(puzzle, name) == getattr(old.puzzle, name) for name in DECISIVE)
        puzzle = puzzle.model_copy(update={"revision": was + (not is_same)})
        document = await _document(Solved(puzzle=puzzle, answer=answer))
        verdicts: Verdicts = {}
        while True:  # more answers may come in while the others are judged
            try:
                given = puzzle, document, was, verdicts, time.time()
                return await self._database.write(corrections.replace, *given)
            except Corrected:
                return await self.correct(puzzle_id, task, answer)
            except Unjudged as unjudged:
                missing: set[bytes] = unjudged.args[0]
            count = len(verdicts) + len(missing)
            if count > min(CORRECTION_ANSWERS, CORRECTION_EFFORT // effort(puzzle)):
                raise Refusal(
                    "too_large", "This puzzle has too many answers to judge again. Publish a copy."
                )
            for each in missing:
                verdicts[each] = await self.judge(puzzle, _ANSWER.validate_json(each), True)

    async def judge(self, puzzle: Puzzle, answer: Answer, is_old: bool = False) -> Verdict:
        """An answer from before a correction may break the new limits, and is then just a miss."""
        try:
            if effort(puzzle) >= offload.LONG:
                return await offload.in_process(judge, puzzle, answer)
            return await offload.for_request(effort(puzzle), judge, puzzle, answer)
        except Refusal:
            if not is_old:
                raise
            return {"solved": False, "score": 0, "stars": 0, "cost": cost_of(answer), "goals": []}

    async def record(
        self, solver: Solver, puzzle: Puzzle, tried: Try
    ) -> tuple[Progress | None, bool]:
        """Their progress, and whether this try is in it. It may raise Corrected."""
        return await self._database.write(_record, solver, puzzle, tried, time.time())

    async def progress(self, player_id: str, puzzle_id: str) -> Progress | None:
        return await self._database.read(tries.progress, player_tries, player_id, puzzle_id)

    async def standing(self, player_id: str | None, puzzle: Puzzle) -> Standing:
        if puzzle.engine is None:
            raise Refusal("bad_request", "Only a daily has a standing.")
        return await self._database.read(_standing, player_id or "", puzzle.id, puzzle.engine)

    async def _made_daily(self, puzzle_id: str) -> tuple[bytes, float] | None:
        """Another request or another node may get there first, and then its puzzle stands."""
        if not await self._database.read(puzzles.load, puzzle_id):
            day = puzzle_id.removeprefix(PREFIX)
            solved = await offload.for_request(offload.LONG, make_daily, day)
            given = outline_of(solved.puzzle), await _document(solved), time.time()
            await self._database.write(puzzles.add_daily, *given)
        return await self._database.read(puzzles.load, puzzle_id)


async def _checked(puzzle_id: str, task: Task, answer: Answer) -> Puzzle:
    """A puzzle must be solved by its author's answer, and not by doing nothing."""
    if not await _solves(task, answer):
        raise Refusal(
            "bad_request", "That answer does not solve the puzzle. Solve it once to publish it."
        )
    if await _solves(task, []):
        raise Refusal(
            "bad_request", "The puzzle solves itself, with nothing placed. Make its goal harder."
        )
    fields = {name: getattr(task, name) for name in Task.model_fields}
    stars = cost_of(answer), cost_of(answer) + SPARE_CELLS
    return Puzzle.model_construct(**fields, id=puzzle_id, chapter="Own", stars=stars)


async def _solves(task: Task, answer: Answer) -> bool:
    return all(each["met"] for each in await offload.for_request(effort(task), check, task, answer))


async def _document(solved: Solved) -> bytes:
    return (await offload.for_request(offload.SHORT, solved.model_dump_json)).encode()


def _record(
    db: Connection, solver: Solver, puzzle: Puzzle, tried: Try, now: float
) -> tuple[Progress | None, bool]:
    puzzles.hold(db, puzzle.id, puzzle.revision)
    if isinstance(solver, str):
        return work.add_try(db, solver, tried, now), True
    player, in_class = solver
    if in_class:
        classes.require_handout(db, in_class.id, puzzle.id)
        if player.id != in_class.teacher:
            work.add_players_try(db, in_class.id, player, tried, now)
    is_daily = puzzle.engine is not None
    if is_daily and puzzle.id != daily_id():  # a past day's scores are closed
        progress = tries.progress(db, player_tries, player.id, puzzle.id)
        return progress, tries.has_counted(db, player.id, tried)
    return tries.add_players(db, player.id, tried, daily_id(1) if is_daily else None, now), True


def _standing(db: Connection, player_id: str, puzzle_id: str, engine: int) -> Standing:
    """Today's streak is still yesterday's until the day is over."""
    mine = tries.progress(db, player_tries, player_id, puzzle_id)
    days = [puzzle_id, daily_id(1)] if puzzle_id == daily_id() else [puzzle_id]
    return {
        "id": puzzle_id,
        "engine": engine,
        "players": tries.count_above(db, puzzle_id, -1),
        "place": 1 + tries.count_above(db, puzzle_id, mine["score"]) if mine else None,
        "best": mine["score"] if mine else None,
        "streak": max(tries.streak_at(db, player_id, day) for day in days),
    }
