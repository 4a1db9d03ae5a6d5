"""An author's slip gets the right result, or an error with its line and its mend."""

import re
from pathlib import Path

import pytest

import statquiz
from classes import put
from statquiz.authoring.library import BANK, Library
from statquiz.authoring.quiz import read_quiz
from statquiz.authoring.source import Source
from statquiz.errors import AuthorError
from statquiz.render.markdown import to_text
from writing import one_part, write

PART = "parts:\n  x:\n    ask: Find it.\n"
CODE = (
    PART.replace("x:", "f:")
    + "    kind: code\n    signature: g(x)\n    inputs: [x: 2]\n    answer: 2 * x\n"
)
DOCS = Path(__file__).parents[2] / "docs"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (PART + "    anwser: 1", 5, "Did you mean `answer`"),
        (PART + "    answer: 1\n    answer: 2", 6, "line 5"),
        ("params: {size: 3}\n" + PART + "    answer: sise", 6, "Did you mean `size`"),
        ("params: {n: 3, p: 0.5}\n" + PART + "    answer: np(1 - p)", 6, "`n * p * (...)`"),
        (PART + "    answer: 2^3", 5, "`**`"),
        (PART + "    answer: 2 +", 5, "not a formula"),
        (PART + "    answer: 1,000", 5, "comma"),
        (PART + "    answer: sqrt(-1)", 5, "root"),
        (PART + "    kind: count\n    unit: percent\n    answer: 7", 6, "not a count"),
        (CODE + "    tolerance: {absolute: x / 100}", 9, "`x`"),
        (CODE + "    mistakes: [{answer: x, feedback: No., when: x > 1}]", 9, "`x`"),
        (PART + "    answer: inf", 5, "finite"),
        (PART + "    kind: probability\n    answer: 7", 6, "between 0 and 1"),
        (PART + "    answer: bootstrap([1, 2, 4], mean, 100).se * 2", 5, "part of its own"),
        ("params: {lambda: 3}\n" + PART + "    answer: 1", 2, "rate"),
        ("params: {none: 3}\n" + PART + "    answer: 1", 2, "Jinja"),
        ("params: {n: 3}\nrequire: [n > 4]\n" + PART + "    answer: 1", 3, "did not hold"),
        ("params: {n: 3}\nparts:\n  x:\n    ask: {{ n }}\n    answer: 1", 5, "quot"),
        ("parts:\n  x:\n    ask: Find this: the mean\n    answer: 1", 4, "colon"),
        ("parts:\n  x:\n    ask: Find ticket #3\n    answer: 1", 4, "#"),
        ('parts:\n  x:\n    ask: "Find $\\bar x$"\n    answer: 1', 4, "single quotes"),
        ("prompt: $\\frca{1}{2}$\n" + PART + "    answer: 1", 2, "frca"),
        ("prompt: It is {{ x }}.\n" + PART + "    answer: 1", 2, "give an answer away"),
        ("params: {m: [[1]]}\nprompt: '{{ m[:, 0] }}'\n" + PART + "    answer: 1", 3, ".T[0]"),
        (PART + "    kind: table\n    rows: [a, b]\n    answer: [1, 2, 3]", 7, "2 rows"),
        (PART + "    kind: table\n    answer: [1, 2]", 4, "rows"),
        (PART + "    kind: expression\n    answer: p", 4, "variables"),
        (PART + "    kind: expression\n    variables: {p: [0, 1]}\n    answer: cos(p)", 7, "type"),
        (PART + "    kind: code\n    signature: f(x\n    answer: x", 6, "signature"),
        (PART + "    kind: code\n    signature: f(x)\n    answer: x", 4, "inputs"),
        ("figures: [{kind: pmf, x: [1], y: [1]}]\n" + PART + "    answer: 1", 2, "alt"),
        ("figures: [{kind: pmf, x: [1], y: [], alt: A}]\n" + PART + "    answer: 1", 2, "drawn"),
        ("figures: [{kind: histogram, values: x, alt: A}]\n" + PART + "    answer: 1", 2, "part"),
    ],
)
def test_a_slip_is_named_with_its_line(text, line, words):
    with pytest.raises(AuthorError) as caught:
        write(text)
    assert (caught.value.place.file, caught.value.place.line) == ("test.yaml", line)
    assert words in str(caught.value)
    assert caught.value.mend


def test_a_list_is_not_split_at_a_functions_commas():
    written = one_part("[max(0, a), b]", "kind: interval", a=-1, b=2)
    assert written["x"].answer == "(0, 2)"


@pytest.mark.parametrize(
    ("prose", "shown"),
    [
        (r"$\frac{{{ a }}}{{{ n }}}$", "3/10"),
        ("$x^{{ n }}$", "x^10"),
        ("$5%$ of it", "5% of it"),
        ("$5 and $10", "$5 and $10"),
        ("$1 + {{ b }}$", "1 - 3"),
        ("{{ 0.1 + 0.2 }}", "0.3"),
    ],
)
def test_prose_prints_as_it_was_meant(prose, shown):
    written = write(f"prompt: |\n  {prose}\n{PART}    answer: 1", a=3, b=-3, n=10)
    assert to_text(written.question.prompt) == shown


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("due: 2027-03-05 17:00", "no time zone"),
        ("due: 03/05/2027", "could be swapped"),
        ("due: 2027-03-05 5:00 PM", "no time zone"),
        ("due: 2027-03-05 17:00 EST", "place"),
        ("due: 2027-03-05 17:00 America/Chicgo", "America/Chicago"),
        ("due: 2027-02-30 UTC", "not a date"),
        ("due: 2027-03-05 UTC\nopens: 2027-03-06 UTC", "before it opens"),
    ],
)
def test_a_deadline_must_be_beyond_doubt(setting, words):
    with pytest.raises(AuthorError, match=words):
        read_quiz(Source("q.yaml", f"title: T\nquestions: [iid]\n{setting}\n"), Library(BANK))


@pytest.mark.parametrize(
    ("due", "instant"),
    [
        ("2027-07-05 17:00 America/Chicago", "2027-07-05T17:00:00-05:00"),
        ("2027-01-05 America/Chicago", "2027-01-05T23:59:59-06:00"),
        ("2027-01-05T9:30+01:00", "2027-01-05T09:30:00+01:00"),
    ],
)
def test_a_deadline_keeps_its_zone(due, instant):
    quiz = read_quiz(Source("q.yaml", f"title: T\nquestions: [iid]\ndue: {due}\n"), Library(BANK))
    assert quiz.schedule.window.due.isoformat() == instant


def yaml_blocks(pattern):
    blocks = (
        (page.name, block)
        for page in sorted(DOCS.glob("*.md"))
        for block in re.findall(r"```yaml\n(.*?)```", page.read_text("utf-8"), re.DOTALL)
    )
    return [
        pytest.param(block, id=name) for name, block in blocks if re.match(pattern, block, re.S)
    ]


@pytest.mark.parametrize("text", yaml_blocks(r"title:.*\n(parts|questions):"))
def test_every_whole_file_in_the_manual_has_no_fault(text, tmp_path):
    results = statquiz.check(put(tmp_path / "example.yaml", text), variants=10, course=tmp_path)
    assert [str(fault) for each in results for fault in each.faults] == []


def test_the_tutorial_ends_with_an_exercise_that_is_proven(tmp_path):
    page = (DOCS / "tutorial.md").read_text("utf-8")
    for language, name in (
        ("yaml", "exercises/own/spare-bulbs.yaml"),
        ("markdown", "solutions/own/spare-bulbs.md"),
        ("python", "solutions/own/spare-bulbs.py"),
    ):
        blocks = re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)
        put(tmp_path / name, "".join(blocks[-2:]))  # The last YAML is one more part, the essay.
    (checked,) = statquiz.check(course=tmp_path, variants=60)
    assert checked.findings == ()


@pytest.mark.parametrize(
    "text",
    [
        "title: Week 1  # checked\nquestions:\n  - poll-interval\n",
        "title:\xa0Week 1\nquestions:\n\xa0\xa0-\xa0exercise:\xa0poll-interval\n",
    ],
)
def test_a_comment_or_a_no_break_space_changes_nothing(text):
    quiz = read_quiz(Source("quiz.yaml", text), Library(BANK))
    assert (quiz.title, quiz.slots[0].pool) == ("Week 1", ("poll-interval",))


def test_a_question_mark_inside_braces_is_named_in_the_hint():
    with pytest.raises(AuthorError, match=r"a `\?` ends the text"):
        write("parts:\n  x: {ask: How many?, answer: 1}")
