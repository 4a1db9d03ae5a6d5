"""Finite Markov chains. States count from 0, and row i holds the chances of moving from state i."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from statref import arguments
from statref.arguments import Floats

__all__ = [
    "markov_classes",
    "markov_hit_chances",
    "markov_hit_times",
    "markov_power",
    "markov_steady",
]

# Stricter than for a printed distribution, since an error in a row grows with every step.
_ROW_SLACK = 1e-9


def markov_power(matrix: ArrayLike, steps: int) -> Floats:
    """The chance of being in each state (column) so many steps after being in each state (row)."""
    return np.linalg.matrix_power(_transitions(matrix), arguments.count("steps", steps))


def markov_classes(matrix: ArrayLike) -> list[list[int]]:
    """The recurrent classes, each as a list of its states. Every other state is transient."""
    reach = _reach(_transitions(matrix))
    classes = {
        tuple(np.flatnonzero(onward).tolist())
        for onward, back in zip(reach, reach.T, strict=True)
        if back[onward].all()
    }
    return [list(states) for states in sorted(classes)]


def markov_steady(matrix: ArrayLike) -> Floats:
    """The long-run share of steps spent in each state, for a chain with one recurrent class."""
    moves = _transitions(matrix)
    classes = markov_classes(moves)
    if len(classes) > 1:
        raise ValueError(
            f"the chain has {len(classes)} recurrent classes, so its long run depends on its start"
        )
    (states,) = classes
    balance = moves[np.ix_(states, states)].T - np.eye(len(states))
    balance[0] = 1  # One balance equation follows from the rest, so the total takes its place.
    shares = np.zeros(len(moves))
    shares[states] = np.linalg.solve(balance, np.eye(len(states))[0])
    return shares


def markov_hit_chances(matrix: ArrayLike, targets: Iterable[int]) -> Floats:
    """From each state, the chance of ever being in one of the `targets`. It is 1 from a target."""
    moves, hit = _stopped(matrix, targets)
    able = _reach(moves)[:, hit].any(axis=1) & ~hit
    chances = hit.astype(np.float64)
    chances[able] = _total_until_leaving(moves, able, (moves @ hit)[able])
    return chances.clip(0, 1)


def markov_hit_times(matrix: ArrayLike, targets: Iterable[int]) -> Floats:
    """From each state, the mean number of steps to the `targets`; inf if they may be missed."""
    moves, hit = _stopped(matrix, targets)
    reach = _reach(moves)
    stranded = ~reach[:, hit].any(axis=1)
    sure = ~reach[:, stranded].any(axis=1) & ~hit
    times = np.where(hit, 0.0, np.inf)
    times[sure] = _total_until_leaving(moves, sure, np.ones(sure.sum()))
    return times


def _total_until_leaving(moves: Floats, inside: NDArray[np.bool_], per_step: Floats) -> Floats:
    """Solve the first-step equations x = per_step + Qx, where Q holds the moves within `inside`."""
    equations = np.eye(len(per_step)) - moves[np.ix_(inside, inside)]
    return np.asarray(np.linalg.solve(equations, per_step), dtype=np.float64)


def _stopped(matrix: ArrayLike, targets: Iterable[int]) -> tuple[Floats, NDArray[np.bool_]]:
    """The chain with its targets made absorbing, and whether each state is a target."""
    moves = _transitions(matrix)
    states = [arguments.count_out_of("each target", each, len(moves) - 1) for each in targets]
    hit = np.isin(np.arange(len(moves)), states)
    moves[hit] = np.eye(len(moves))[hit]
    return moves, hit


def _reach(moves: Floats) -> NDArray[np.bool_]:
    """Whether each state (column) can be reached from each state (row), in 0 or more steps."""
    return np.linalg.matrix_power((moves > 0) | np.eye(len(moves), dtype=bool), len(moves))


def _transitions(matrix: ArrayLike) -> Floats:
    try:
        moves = np.array(matrix, dtype=np.float64)
    except (TypeError, ValueError):
        moves = np.empty(0)
    if moves.ndim != 2 or len(moves) != moves.shape[1]:
        raise ValueError("matrix must be square, with a row and a column for each state")
    for row in moves:
        row[:] = arguments.probabilities("chances in matrix", row)
        if abs(row.sum() - 1) > _ROW_SLACK:
            raise ValueError(f"each row of matrix must add up to 1, not {row.sum():g}")
    return moves
