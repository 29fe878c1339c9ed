"""A match as a PettingZoo environment."""

from collections.abc import Mapping, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import ParallelEnv
from pydantic import ValidationError

from multilife.bots.strategies import STRATEGIES
from multilife.bots.turns import GAP
from multilife.bots.view import Strategy, View
from multilife.game.placing.figures import todays_figures
from multilife.game.ranking import rank
from multilife.game.settings import SEEDS, RoomSettings
from multilife.life.picture import PALETTE, PLAIN_MARKS, picture
from multilife.maps.catalogue import MAPS
from multilife.refusals import explain
from multilife.rl.episode import Episode
from multilife.rl.sides import SIZE, WAIT, Observation, Sides
from multilife.rl.state import state_of, state_size

Bot = str | Strategy
Info = dict[str, Any]
Picture = NDArray[np.uint8] | str

GENERATIONS_PER_STEP = GAP[0]  # the shortest time between a live bot's turns
RENDER_MODES = ["rgb_array", "ansi", "human"]
METADATA = {"name": "multilife_v0", "render_modes": RENDER_MODES, "render_fps": 10}
PIXELS = 4  # to the side of a cell
NO_MATCH = "No match has begun. Call reset() first."


class ParallelMatch(ParallelEnv[str, Observation, SupportsIndex]):
    """`seats` are the agents': all of them, or the first if there are `bots` to play the others."""

    metadata = METADATA

    def __init__(
        self,
        *,
        seats: Sequence[int] | None = None,
        bots: Bot | Sequence[Bot] = "none",
        generations_per_step: int = GENERATIONS_PER_STEP,
        tile: int = SIZE,
        spacing: int = SIZE,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        if type(generations_per_step) is not int or generations_per_step < 1:
            given = f"{generations_per_step!r:.80}"
            raise ValueError(f"generations_per_step: it is an integer from 1 up, not {given}")
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode: it is one of {RENDER_MODES}, not {render_mode!r:.80}")
        self.settings = room = _match_settings(settings)
        self.render_mode, self._generations_per_step = render_mode, generations_per_step

        numbers, self._bots = _seating(room.species * room.team_size, seats, bots)
        figures = todays_figures(room.width, room.height, room.teams, room.team_size)
        self._seats = {f"player_{seat}": seat for seat in numbers}
        self._species = {a: figures.homes[seat].species for a, seat in self._seats.items()}
        self._sides = sides = Sides(room, figures, numbers, tile, spacing)
        self.possible_agents, self.agents = list(self._seats), []
        self.observation_spaces = {agent: _space(sides, tile) for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(sides.action_count) for agent in self._seats}
        self.state_space = spaces.Box(0, 1, (state_size(room, tile),), np.float32)
        self._tile, self._most_energy = tile, figures.energy.max

        self._first_seed = settings.get("seed")
        self._seeds: np.random.Generator | None = None  # or copies would all draw the same ones
        self._episode: Episode | None = None
        self._masks: dict[str, bytes] = {}  # copies, since a learner may write on what it is given
        self._leads: dict[str, float] = {}

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """A seed is the match's own, and also settles those of the unseeded matches after it."""
        if seed is None and self._episode is None:
            seed = self._first_seed
        if seed is None:
            seed = int((self._seeds or np.random.default_rng()).integers(SEEDS))
        else:
            self._seeds = np.random.default_rng(seed)
        self.settings = self.settings.model_copy(update={"seed": int(seed) % SEEDS})
        self._episode = Episode(self.settings, self._bots)
        self.agents = list(self.possible_agents)
        self._leads = dict.fromkeys(self.agents, 0.0)
        return self._observe(), self._score(masked=set())[1]

    def step(
        self, actions: Mapping[str, SupportsIndex]
    ) -> tuple[
        dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]
    ]:
        """An agent waits if it has no action, or one that its mask forbids."""
        if not self.agents:
            raise RuntimeError("No match is being played. Call reset() first.")
        episode, sides, moves, masked = self._played, self._sides, {}, set()
        for agent, action in actions.items():
            seat, number = self._seat(agent), sides.number_of(action)
            if not self._masks[agent][number]:
                masked.add(agent)
            elif number != WAIT:
                moves[seat] = sides.cells(seat, number)
        episode.play(moves, self._generations_per_step)

        over = episode.match.phase == "finished"
        ended, cut_short = dict.fromkeys(self.agents, over), dict.fromkeys(self.agents, False)
        rewards, infos = self._score(masked)
        if over:
            self.agents = []
        return self._observe(), rewards, ended, cut_short, infos

    def action_masks(self) -> dict[str, NDArray[np.bool_]]:
        """For each agent, the actions that its last observation allowed."""
        if not self._masks:
            raise RuntimeError(NO_MATCH)
        return {agent: np.frombuffer(mask, np.bool_).copy() for agent, mask in self._masks.items()}

    def state(self) -> NDArray[np.float32]:
        return state_of(self._played.match, self._tile, self._most_energy)

    def view(self, agent: str) -> View:
        """What a bot in this agent's seat would be given now."""
        return self._played.view(self._seat(agent))

    def render(self) -> Picture | None:
        """The real board, and not any agent's side of it."""
        if self.render_mode is None:
            return None
        marks = picture(self._played.match.board, self._played.match.world)
        if self.render_mode == "rgb_array":
            return np.array(PALETTE, np.uint8)[marks.repeat(PIXELS, 0).repeat(PIXELS, 1)]
        text = "\n".join("".join(PLAIN_MARKS[mark] for mark in row) for row in marks.tolist())
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    @property
    def _played(self) -> Episode:
        if self._episode is None:
            raise RuntimeError(NO_MATCH)
        return self._episode

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"{agent!r:.80} is not one of the agents, {self.possible_agents}.")
        return self._seats[agent]

    def _observe(self) -> dict[str, Observation]:
        match = self._played.match
        seats = [match.seats[seat] for seat in self._seats.values()]
        accounts = [(match.energy_of(seat), match.last_growth(seat)) for seat in seats]
        seen = self._sides.observe(match.board, match.generation, accounts)
        observations = dict(zip(self._seats, seen, strict=True))
        self._masks = {agent: each["action_mask"].tobytes() for agent, each in observations.items()}
        if self.render_mode == "human":
            self.render()
        return observations

    def _score(self, masked: set[str]) -> tuple[dict[str, float], dict[str, Info]]:
        """A reward is the change in a lead: a score less the rivals' mean, for each cell."""
        match, rewards, infos = self._played.match, {}, {}
        board, generation, rivals = match.board, match.generation, self.settings.species - 1
        scores, area = board.scores(), board.area
        total, places = sum(scores), rank(scores).places
        for agent, species in self._species.items():
            own = scores[species - 1]
            lead = (own - (total - own) / rivals) / area
            rewards[agent], self._leads[agent] = lead - self._leads[agent], lead
            place = places[species]
            infos[agent] = {"generation": generation, "place": place, "masked": agent in masked}
        return rewards, infos


def _match_settings(given: dict[str, Any]) -> RoomSettings:
    try:
        settings = RoomSettings.model_validate(given)
    except ValidationError as error:
        raise ValueError(explain(error)) from None
    if settings.map not in MAPS:
        raise ValueError(f"map: it is one of {', '.join(MAPS)}, not {settings.map!r:.80}")
    if settings.mode != "match" or settings.party:
        raise ValueError("An environment is a match with fixed seats, not a sandbox or a party.")
    return settings


def _seating(
    count: int, seats: Sequence[int] | None, bots: Bot | Sequence[Bot]
) -> tuple[list[int], dict[int, Strategy]]:
    """The agents' seats, and the strategy in each seat that has a bot."""
    listed = None if isinstance(bots, str) or not isinstance(bots, Sequence) else list(bots)
    if seats is None and listed is not None:
        seats = range(max(1, count - len(listed)))
    elif seats is None:
        seats = range(count if bots == "none" else 1)
    if not isinstance(seats, Sequence) or not 0 < len({*seats} & {*range(count)}) == len(seats):
        raise ValueError(f"seats: it lists different numbers from 0 to {count - 1}, not {seats!r}")
    others = [seat for seat in range(count) if seat not in seats]
    each = [bots] * len(others) if listed is None else listed
    if len(each) != len(others):
        raise ValueError(f"bots: it lists {len(each)}, for the {len(others)} seats with no agent")
    strategies = {s: _strategy(bot) for s, bot in zip(others, each, strict=True) if bot != "none"}
    return sorted(map(int, seats)), strategies


def _strategy(bot: Bot | Sequence[Bot]) -> Strategy:
    if callable(bot):
        return bot
    if not isinstance(bot, str) or bot not in STRATEGIES:
        choices = "easy, normal, hard, level1 to level8, none or a function play(view)"
        raise ValueError(f"bots: {bot!r:.80} is not a strategy. Try {choices}.")
    return STRATEGIES[bot]


def _space(sides: Sides, tile: int) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, tile * tile, sides.board_shape, np.uint8),
        numbers=spaces.Box(0, 1, (sides.number_count,), np.float32),
        action_mask=spaces.Box(0, 1, (sides.action_count,), np.int8),
    )
