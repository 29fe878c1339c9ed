"""Trains a policy from nothing to beat `easy`, with REINFORCE, on numpy alone.

python examples/train.py                               # writes weights.npy
multilife bot ROOM_URL --strategy examples/train.py    # plays with it
"""

import argparse
import time
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from multilife import rl

Floats = NDArray[np.float64]

FILE = "weights.npy"
STAMPS, STAMP_OF_SHAPE = np.unique([shape.stamp for shape in rl.SHAPES], return_inverse=True)
UNTRAINED = np.zeros(len(STAMPS) + 8)  # a weight for each stamp, and for each feature of a spot
BATCH, DISCOUNT, LEARNING_RATE = 8, 0.93, 0.25
FIRST_TEST_SEED = 1_000_000  # training uses only the seeds below it


@cache
def blur(side: int) -> Floats:
    """The matrix that averages five tiles in a line, round the torus."""
    return np.asarray(sum(np.roll(np.eye(side), shift, 0) for shift in range(-2, 3)) / 5)


def features(board: NDArray[np.uint8]) -> Floats:
    """Own cells, rivals' cells, own ground and rivals' ground: on each spot, and near it."""
    cells, ground = np.split(board[:-1], 2)
    here = np.array([cells[0] / 4, cells[1:].sum(0) / 4, ground[0] / 32, ground[1:].sum(0) / 32])
    near = blur(here.shape[1]) @ here @ blur(here.shape[2])
    return np.concatenate([here, near]).reshape(8, -1).T


def choose(weights: Floats, options: Floats, random: np.random.Generator) -> tuple[int, Floats]:
    """One row, by a softmax, and the gradient of the logarithm of its chance."""
    scores = options @ weights
    odds = np.exp(scores - scores.max())
    chosen = int(np.argmax(scores + random.gumbel(size=len(scores))))
    return chosen, options[chosen] - odds @ options / odds.sum()


def act(weights: Floats, seen: rl.Observation, random: np.random.Generator) -> tuple[int, Floats]:
    """Pick a stamp, and then a place for it. If the mask allows it none, save up."""
    allowed, gradient = seen["action_mask"][1:].reshape(len(rl.SHAPES), -1) == 1, UNTRAINED.copy()
    if not allowed.any():
        return rl.WAIT, gradient
    stamp, gradient[:-8] = choose(weights[:-8], np.eye(len(STAMPS)), random)
    actions = np.flatnonzero(allowed & np.equal(STAMP_OF_SHAPE, stamp)[:, None])
    if not len(actions):
        return rl.WAIT, gradient
    spots = features(seen["observation"])
    chosen, gradient[-8:] = choose(weights[-8:], spots[actions % len(spots)], random)
    return 1 + int(actions[chosen]), gradient


def play_matches(weights: Floats, seeds: ArrayLike) -> tuple[Floats, Floats, float]:
    """Against three `easy` bots: each step's reward and gradient, and the share of wins."""
    env, rewards, gradients, wins = rl.gym_env(bots="easy"), [], [], []
    for seed in np.ravel(seeds).tolist():
        (seen, info), random, over = env.reset(seed=seed), np.random.default_rng(seed), False
        while not over:
            action, gradient = act(weights, seen, random)
            seen, reward, over, _, info = env.step(action)
            rewards.append(reward)
            gradients.append(gradient)
        wins.append(info["place"] == 1)
    by_match = np.reshape(rewards, (len(wins), -1))
    return by_match, np.reshape(gradients, (*by_match.shape, -1)), sum(wins) / len(wins)


def train(updates: int, random: np.random.Generator) -> Floats:
    weights, squares, recent = UNTRAINED.copy(), UNTRAINED.copy(), []
    print("matches  CPU s    lead   won")
    for update in range(1, updates + 1):
        seeds = random.integers(FIRST_TEST_SEED, size=BATCH)
        rewards, gradients, won = play_matches(weights, seeds)
        steps = np.arange(rewards.shape[1])
        returns = rewards @ np.tril(DISCOUNT ** abs(steps[:, None] - steps))
        slope = np.tensordot(returns - returns.mean(axis=0), gradients)
        squares += slope**2
        weights += LEARNING_RATE * slope / np.sqrt(squares / update + 1e-12)

        recent.append((rewards.sum() / BATCH, won))
        if update % 5 == 0 or update == updates:
            (lead, won), recent = np.mean(recent, axis=0), []
            matches, seconds = update * BATCH, time.process_time()
            print(f"{matches:7} {seconds:6.0f} {lead:+7.1%} {won:5.0%}", flush=True)
    return weights


def policy(seen: rl.Observation) -> int:
    random = np.random.default_rng(seen["numbers"].view(np.uint32))  # so that a tournament repeats
    return act(np.load(FILE), seen, random)[0]


play = rl.as_strategy(policy)  # what `multilife bot` and `multilife tournament` call


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Train a policy, and save it as {FILE}.")
    parser.add_argument("--updates", type=int, default=30, help=f"each takes {BATCH} matches")
    parser.add_argument("--tests", type=int, default=100, help="matches on unseen seeds")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    if min(given.updates, given.tests) < 1 or given.seed < 0:
        parser.error("--updates and --tests are at least 1, and --seed at least 0")
    trained = train(given.updates, np.random.default_rng(given.seed))
    np.save(FILE, trained)
    for name, weights in (("Untrained", UNTRAINED), ("Trained", trained)):
        rewards, _, won = play_matches(weights, FIRST_TEST_SEED + np.arange(given.tests))
        lead = rewards.sum() / given.tests
        print(f"{name}: won {won:.0%} of {given.tests} unseen matches, with a lead of {lead:+.1%}")
    print(f"Saved {FILE}, after {time.process_time():.0f} CPU-seconds in all.")


if __name__ == "__main__":
    main()
