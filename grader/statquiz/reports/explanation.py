"""What is accepted in one part of one paper, and why: the text that settles an appeal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from textwrap import indent

from statquiz.answers.form import Form
from statquiz.answers.target import Target
from statquiz.grading.result import Result
from statquiz.marking.marks import Verdict
from statquiz.papers.paper import Part, Question
from statquiz.phrases import counted
from statquiz.render.markdown import to_text
from statquiz.render.points import score_text
from statquiz.render.ranges import ranges
from statquiz.render.sentences import for_instructor


def explanation(
    heading: str,
    question: Question,
    part: Part,
    result: Result,
    tried: Result | None,
    decisions: Iterable[str] = (),
) -> str:
    """`result` is the student's own, and `tried` that of some other answers, if any were given."""
    labels = {each.name: each.label for each in question.parts}
    follows = ", ".join(labels[name] for name in part.key.follows)
    data = (
        f"{name}: {', '.join(cells)}" for t in question.data for name, cells in t.columns.items()
    )
    options = (f"{option.letter}  {to_text(option.text)}" for option in part.form.options)
    sections = {
        "Question": [to_text(question.prompt), *question.notes, *data],
        f"Part {part.label}": [to_text(part.wording), *options, part.instruction],
        "Key": [part.shown_answer],
        "Accepted": [
            *_ranges(part.key.accepted, question.worded_form(part), _typed(tried or result, part)),
            follows and f"Also what follows rightly from the student's own answer to {follows}.",
        ],
        "Known mistakes": list(_mistakes(part)),
        "What was handed in": list(_marked(result, part)),
        "Decided by hand": list(decisions),
        "Result": list(_standing(result)),
        "This answer": list(_marked(tried, part)) if tried else [],
    }
    blocks = [
        f"{title}\n{indent(text, '  ')}"
        for title, lines in sections.items()
        if (text := "\n".join(filter(None, lines)))
    ]
    return "\n\n".join([heading, *blocks])


def _typed(result: Result, part: Part) -> str:
    marks = result.marks.parts if result.marks else ()
    return next((mark.typed for mark in marks if mark.label == part.label), "")


def _ranges(targets: Iterable[Target], form: Form, typed: str = "") -> Iterator[str]:
    for each in ranges(targets, form, typed):
        notes = (
            each.settings,
            "where an honest simulation falls" if each.simulated else "",
            f"{typed} is in this range" if each.holds_answer and not each.is_one_value else "",
        )
        said = "; ".join(filter(None, notes))
        yield f"{each.text}  ({said})" if said else each.text


def _out_of(score: float, most: float) -> str:
    return f"{score_text(score)} of {score_text(most)}"


def _mistakes(part: Part) -> Iterator[str]:
    for mistake in part.key.mistakes:
        yield f"{mistake.name}, which earns {_out_of(mistake.credit * part.points, part.points)}"
        for line in (*_ranges(mistake.targets, part.form), to_text(mistake.feedback)):
            yield indent(line, "  ")


def _marked(result: Result, part: Part) -> Iterator[str]:
    for mark in result.marks.parts if result.marks else ():
        if mark.label == part.label:
            how = "not read:" if mark.verdict is Verdict.UNREADABLE else "read as"
            yield f"{mark.typed}  ({how} {mark.read})" if mark.read else mark.typed
            score = "no score yet" if mark.is_pending else _out_of(mark.score, mark.max_score)
            yield f"{mark.verdict.value}: {score}"
            yield to_text(mark.feedback)
            if mark.verdict is Verdict.NOT_RUN:
                yield from (for_instructor(each.cause, each.receipt) for each in result.holds)


def _standing(result: Result) -> Iterator[str]:
    total = "" if result.score is None else f": {_out_of(result.score, result.max_score)}"
    yield f"{result.status}{total}"
    yield result.source and f"from {result.source}"
    yield result.late and f"late: {result.late}"
    if result.days_late:
        days = counted(result.days_late, "started day")
        yield f"{score_text(result.penalty)} taken off for {days}"
    yield from (for_instructor(each.cause, each.receipt) for each in (*result.holds, *result.notes))
