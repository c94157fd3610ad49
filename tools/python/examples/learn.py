"""Builds a balanced data set of 5x5, and scores simple policies against perfect play."""
import numpy as np
from numpy.typing import NDArray

import crossdot

table = crossdot.shipped("5x5")
random = np.random.default_rng(1)

# Few positions are lost, so each outcome is drawn by itself. Repeats would leak into the test set.
won, lost = (np.unique(table.sample(6000, outcome=outcome, seed=1)) for outcome in ("win", "loss"))
won, lost = random.permutation(won)[:5000], random.permutation(lost)[:5000]
positions = random.permutation(np.concatenate([won, lost]))
train, test = positions[:8000], positions[8000:]
inputs, labels = table.to_grid(train), table.probe_many(train) == crossdot.Outcome.WIN
print(f"training set: {inputs.shape}, {labels.mean():.0%} won")

# A policy gives each action a score, and plays the legal action that scores highest. The learnt
# one scores an action by how often it won in the training set. A network would use `inputs`.
wins = table.optimal(train[labels]).sum(axis=0)
policies = {
    "first": -np.arange(len(table.actions), dtype=float),
    "learnt": wins / (1 + table.legal(train[labels]).sum(axis=0)),
}


def choose(scores: NDArray[np.float64], boards: NDArray[np.uint64]) -> NDArray[np.intp]:
    return np.asarray(np.where(table.legal(boards), scores, -np.inf).argmax(axis=1))


def games_won(scores: NDArray[np.float64], starts: NDArray[np.uint64]) -> float:
    """The policy moves first, and its opponent is perfect. Whoever crosses the last dot loses."""
    boards, victories = starts, 0
    while len(boards):
        boards = table.play(boards, choose(scores, boards))
        boards = boards[boards != 0]
        boards = table.play(boards, table.optimal(boards).argmax(axis=1))
        victories += int(np.sum(boards == 0))
        boards = boards[boards != 0]
    return victories / len(starts)


# In a lost position every move is optimal, so only won positions tell policies apart.
starts = test[table.probe_many(test) == crossdot.Outcome.WIN]
optimal = table.optimal(starts)
for name, scores in policies.items():
    kept = optimal[np.arange(len(starts)), choose(scores, starts)].mean()
    print(f"{name}: keeps the win in {kept:.0%} of won positions, "
          f"and wins {games_won(scores, starts):.0%} of games from them")
