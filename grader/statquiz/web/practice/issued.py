"""Telling whether a variant is one that a quiz has issued to anyone."""

from __future__ import annotations

import hashlib
import threading

from pydantic_core import to_json

from statquiz.papers.paper import Paper, Question
from statquiz.storage.codec import PAPERS
from statquiz.storage.ledger import open_paper
from statquiz.web.classroom import Classroom


class IssuedVariants:
    """Every question of one quiz's papers, make-ups and later tries. Each paper is read once."""

    def __init__(self, room: Classroom) -> None:
        self._room, self._lock = room, threading.Lock()
        self._sources = b""
        self._read: set[str] = set()
        self._signs: set[bytes] = set()

    def __contains__(self, question: Question) -> bool:
        room, ledger = self._room, self._room.ledger
        with self._lock:
            with room.lock:
                state = room.state
                if question.exercise not in state.quiz.exercise_ids:
                    return False
                names = {*state.class_list.by_code, *(each.name for each in ledger.tries())}
                if ledger.packed_sources != self._sources:  # A build may have revised any paper.
                    self._sources, self._read = ledger.packed_sources, set()
            for name in names - self._read:
                with room.lock:  # One at a time, so that the quiz's own pages do not wait.
                    body = ledger.body(name)
                self._signs.update(*map(_signs, open_paper(body).questions))
                self._read.add(name)
            # Storing turns some whole numbers into floats, so like is compared with like.
            stored = PAPERS.from_json(PAPERS.json(Paper("", "", "", (question,))))
            return not self._signs.isdisjoint(_signs(stored.questions[0]))


def _signs(question: Question) -> set[bytes]:
    """Digests of what was drawn and of what is asked. To share either is to be the same variant.

    Two quizzes' conventions may word one draw differently, and two draws may print alike.
    """
    parts = question.parts
    names = [sorted(option.name for option in part.form.options) for part in parts]
    texts = [(p.wording, sorted(o.text for o in p.form.options), p.form.inputs) for p in parts]
    draw = (question.exercise, question.story, sorted(question.values.items()), names)
    asked = (question.exercise, question.prompt, question.data, question.figures, texts)
    return {hashlib.sha256(to_json(each)).digest()[:12] for each in (draw, asked)}
