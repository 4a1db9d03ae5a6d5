"""Scores and points as pages and messages write them. Tables keep all four decimals."""

from __future__ import annotations

from functools import lru_cache


@lru_cache(maxsize=1024)
def score_text(value: float) -> str:
    """A score to two decimals, with no trailing zeros: 17.67.

    It keeps a third decimal that is its last (0.125), and never looks whole unless it is (19.999).
    """
    if value % 1 == 0:
        return str(int(value))
    is_short = round(value, 3) == round(value, 4)
    places = 4 if is_short or round(value, 2) == round(value) else 2
    return f"{value:.{places}f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=1024)
def points_text(value: float) -> str:
    """A score with its noun: 1 point, 2.5 points."""
    score = score_text(value)
    return f"{score} point" if score == "1" else f"{score} points"
