"""Which students' answers to a part are so alike that one mark is right for them all.

The same words can be right on one paper and wrong on another, since the numbers differ. So answers
are alike only on the same numbers, unless the model answer shows that the numbers do not matter.
"""

from __future__ import annotations

import re
from collections.abc import Hashable

from statquiz.answers import kind_of
from statquiz.keys.key import NO_MODEL_ANSWER
from statquiz.marking.marks import Marks
from statquiz.papers.paper import Paper, Part, Question

# A letter by itself keeps its case, since `P` and `p` are different things.
_WORD = re.compile(r"[A-Za-z]{2,}")


def likenesses(paper: Paper, marks: Marks) -> dict[str, Hashable]:
    """By label, a value that like answers to the same part share. It lasts only for this run."""
    typed = {mark.label: mark.typed for mark in marks.parts}
    found = {}
    for question in paper.questions:
        data = [tuple(each.columns.items()) for each in question.data]
        asks = [part.wording for part in question.parts]
        numbers = hash((question.prompt, *asks, *data, repr(question.figures)))
        for part in question.parts:
            found[part.label] = _likeness(question, part, typed.get(part.label, ""), numbers)
    return found


def _likeness(question: Question, part: Part, typed: str, numbers: int) -> Hashable:
    if not typed:
        return ""
    if not kind_of(part.form).by_hand:
        return typed, numbers, part.form.options
    words = _WORD.sub(lambda word: word[0].lower(), " ".join(typed.split())).removesuffix(".")
    if part.answer == NO_MODEL_ANSWER or any(map(str.isdigit, words)):
        return words, numbers, part.answer
    return words, question.story, part.wording, part.answer
