"""Weights under which the plans that give known answers are the likeliest."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from catalog.questions.guesses.evidence import SHARPNESS

# How hard each weight is held to its old value. Most pairs of a cue and a form are rare.
HELD, HELD_PAIR = 2.5, 8
FEWEST = 3  # questions in which a trait must occur
SMALLEST = 0.025


@dataclass(frozen=True)
class Candidate:
    explained: float
    traits: dict[str, float]
    right: bool


def fit(questions, old):
    """Each question is a list of candidates. Any of those that are right may be what was meant."""
    questions = [own for own in questions if any(each.right for each in own)]
    seen = Counter(name for own in questions for name in {n for e in own for n in e.traits})
    names = sorted({name for name, count in seen.items() if count >= FEWEST} | old.keys())
    every = [each for own in questions for each in own]
    traits = _matrix(every, names)
    explained = np.array([each.explained for each in every])
    right = np.array([each.right for each in every])
    whose = np.repeat(np.arange(len(questions)), [*map(len, questions)])
    start = np.array([old.get(name, 0.0) for name in names])
    held = np.array([HELD_PAIR if name.startswith(("cue_", "table_")) else HELD for name in names])

    def loss(weights):
        likelihood = np.exp(SHARPNESS * (explained + traits @ weights))
        of_all, of_right = (np.bincount(whose, likelihood * each) for each in (1, right))
        surplus = likelihood * (1 / of_all[whose] - right / of_right[whose])
        moved = weights - start
        return (
            np.log(of_all / of_right).sum() + (held * moved**2).sum(),
            SHARPNESS * (traits.T @ surplus) + 2 * held * moved,
        )

    found = minimize(loss, start, jac=True, method="L-BFGS-B").x
    pairs = zip(names, found.tolist(), strict=True)
    return {name: round(weight, 2) for name, weight in pairs if abs(weight) >= SMALLEST}


def _matrix(candidates, names):
    places = {name: at for at, name in enumerate(names)}
    cells = [
        (amount, row, places[name])
        for row, each in enumerate(candidates)
        for name, amount in each.traits.items()
        if name in places
    ]
    amounts, rows, columns = zip(*cells, strict=True)
    return csr_matrix((amounts, (rows, columns)), (len(candidates), len(names)), dtype=float)
