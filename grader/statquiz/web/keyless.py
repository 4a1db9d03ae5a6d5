"""Papers cut down to what a save needs, and kept, since every open page saves four times a minute.

Unpacking a paper costs more than merging its draft. Most of it is keys and solutions.
"""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

from msgspec import structs

from statquiz.keys.key import Key
from statquiz.papers.paper import Paper, Question
from statquiz.storage.ledger import open_paper

_NO_KEY = Key(())
# Every paper of the largest exam is kept.
_MOST_PAPERS = 4096
# A paper is larger than this only if it holds pictures, which must not be kept for each student.
_LARGEST_BODY = 2**16


def keyless_paper(body: bytes) -> Paper:
    """A stored paper with its wording, data and boxes. It can be neither shown nor marked."""
    return _kept(body) if len(body) <= _LARGEST_BODY else open_paper(body)


@lru_cache(maxsize=_MOST_PAPERS)
def _kept(body: bytes) -> Paper:
    paper = open_paper(body)
    return replace(paper, questions=tuple(map(_keyless, paper.questions)), pictures={})


def _keyless(question: Question) -> Question:
    parts = tuple(structs.replace(part, key=_NO_KEY) for part in question.parts)
    return replace(
        question, parts=parts, values={}, solution="", figures=(), pictures={}, solution_figures={}
    )
