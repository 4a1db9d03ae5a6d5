"""What is accepted in one part of one paper, and why: the text that settles an appeal."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from textwrap import indent

from statquiz.answers.form import Form
from statquiz.answers.target import Target
from statquiz.marking.marks import Mark
from statquiz.papers.paper import Part, Question
from statquiz.render.markdown import to_text
from statquiz.render.ranges import ranges


def explanation(heading: str, question: Question, part: Part, mark: Mark | None) -> str:
    """`mark` is that of an answer to try, if there is one."""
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
            *_ranges(part.key.accepted, part.form),
            follows and f"Also what follows rightly from the student's own answer to {follows}.",
        ],
        "Known mistakes": list(_mistakes(part)),
        "This answer": list(_marked(mark)) if mark else [],
    }
    blocks = [
        f"{title}\n{indent(text, '  ')}"
        for title, lines in sections.items()
        if (text := "\n".join(filter(None, lines)))
    ]
    return "\n\n".join([heading, *blocks])


def _ranges(targets: Iterable[Target], form: Form) -> Iterator[str]:
    for each in ranges(targets, form):
        ways = [", ".join(f"{k}: {v}" for k, v in way.items()) for way in each.conventions]
        ways = list(dict.fromkeys(ways)) + ["where an honest simulation falls"] * each.simulated
        yield f"{each.text}  ({'; '.join(ways)})" if ways else each.text


def _mistakes(part: Part) -> Iterator[str]:
    for mistake in part.key.mistakes:
        yield f"{mistake.name}, which earns {mistake.credit * part.points:g} of {part.points:g}"
        for line in (*_ranges(mistake.targets, part.form), to_text(mistake.feedback)):
            yield indent(line, "  ")


def _marked(mark: Mark) -> Iterator[str]:
    yield f"{mark.typed}  (read as {mark.read})"
    yield f"{mark.verdict.value}: {mark.score:g} of {mark.max_score:g}"
    yield to_text(mark.feedback)
