"""A student's paper as text and base R code, which hold no key and need no statquiz."""

from __future__ import annotations

import base64
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files

from msgspec import Struct, structs

from statquiz.answers import kind_of
from statquiz.authoring.source import digest_of
from statquiz.papers.paper import Paper, Part, Question
from statquiz.prose.pictures import SCHEME
from statquiz.render.asks import ask_text, wants_words
from statquiz.render.markdown import to_text
from statquiz.render.notebook_markdown import Dialect
from statquiz.render.points import points_text
from statquiz.render.r import data
from statquiz.render.sheet import SHEET_FILE

# An instruction says what to type into a box, which for these kinds is not R.
_HINTS = {
    "interval": "c(low, high)",
    "choice": "a letter, in quotes",
    "match": "a letter, in quotes",
    "multi": "the letters, in quotes",
    "expression": "the formula, in quotes",
}


@dataclass(frozen=True, slots=True)
class Text:
    """Markdown, with any `pictures` that it shows besides the paper's, by their addresses."""

    source: str
    pictures: dict[str, str] = field(default_factory=dict)


class Code(Struct, frozen=True):
    """A chunk or a cell. One that `is_hidden` holds nothing that a student needs to read."""

    source: str
    is_hidden: bool = False


def blocks(paper: Paper, dialect: Dialect, noun: str) -> Iterator[Text | Code]:
    """The whole paper. `noun` is what the file is called: a document or a notebook."""
    yield Text(_opening(paper, dialect))
    student = "" if paper.student else "# student: \n"
    yield Code(f"# paper: {paper.code}\n{student}answers <- list()")
    for question in paper.questions:
        yield from _question(question, dialect)
    yield Text(_ending(paper, noun))
    yield Code(_saving(paper), is_hidden=True)
    yield Code(f'save_answers("{SHEET_FILE}")')


def _opening(paper: Paper, dialect: Dialect) -> str:
    who = "Paper"
    if paper.student:
        who = f"{dialect.literal(paper.student.name or paper.student.id)}, paper"
    paragraphs = (
        f"# {dialect.literal(paper.title)}",
        dialect.paragraph(f"{who} {paper.code}, {points_text(paper.points)}."),
        dialect.prose(paper.instructions),
        paper.digits_rule,
        "Run all the code once, which loads your data. Then put each answer, or the code that works"
        ' it out, in place of its `NA`: a number, a pair `c(low, high)`, or text such as `"B"` or'
        ' `"A, C"`. You may add code of your own.',
        "" if paper.student else "Put your ID after `# student:` below.",
    )
    return "\n\n".join(filter(None, paragraphs))


def _question(question: Question, dialect: Dialect) -> Iterator[Text | Code]:
    prompt = map(dialect.prose, (question.prompt, *question.notes))
    yield Text("\n\n".join(filter(None, (f"## {dialect.literal(question.heading)}", *prompt))))
    for figure in question.figures:
        from statquiz.render.picture import to_png  # Only here is Typst needed.

        png = base64.b64encode(to_png(figure)).decode()
        address = SCHEME + digest_of(png)
        yield Text(
            dialect.image(to_text(figure.alt), address), {address: f"data:image/png;base64,{png}"}
        )
    for dataset in question.data:
        yield Code(data.making(question, dataset), is_hidden=True)
        yield Code(data.showing(question, dataset))
    for label, parts in question.groups():
        in_r = tuple(
            structs.replace(part, form=structs.replace(part.form, language="r")) for part in parts
        )
        yield Text(ask_text(label, in_r, dialect))
        yield Code("\n".join(map(_outline, in_r)))


def _outline(part: Part) -> str:
    if part.runs_code:
        return f"{part.form.first_line}\n  # Your code goes here.\n}}"
    line = f'answers[["{part.label}"]] <- ' + ('""' if wants_words(part) else "NA")
    return f"{line}  # {_HINTS[part.form.kind]}" if part.form.kind in _HINTS else line


def _ending(paper: Paper, noun: str) -> str:
    what = f"either this {noun} or that file"
    if any(part.runs_code for part in paper.parts()):
        what = f"this {noun}, since your functions are marked by running them"
    elif paper.student is None:
        what = f"this {noun}"
    return (
        "## Hand in\n\nRun all the code from the top, and save. The last line writes your answers"
        f" to `{SHEET_FILE}`, in place of what was in it. Hand in {what}."
    )


def _saving(paper: Paper) -> str:
    """The definition of `save_answers`, with what it must know of this paper."""
    parts = list(paper.parts())
    head = [f"paper: {paper.code}"]
    if paper.student is None:
        head.append("student: ")
    coded = (f'"{p.label}" = {data.literal(p.form.function)}' for p in parts if p.runs_code)
    fields = {
        "head": _texts(head),
        "labels": _texts(part.label for part in parts),
        "essays": _texts(part.label for part in parts if kind_of(part.form).by_hand),
        "functions": f"c({', '.join(coded)})",
    }
    issued = "list(\n" + ",\n".join(f"    {k} = {v}" for k, v in fields.items()) + "\n  )"
    program = (files("statquiz.render") / "static" / "save_answers.R").read_text("utf-8")
    return program.replace("ISSUED", issued).rstrip()


def _texts(texts: Iterable[str]) -> str:
    return data.vector(texts, "    ")
