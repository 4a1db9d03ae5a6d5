"""Every exercise, exported, read back, and marked by Moodle's own rules."""

import re
from itertools import combinations
from xml.etree import ElementTree

import pytest

from classes import BOXES, put, quiz_of
from lms_exports import AWKWARD, BY_HAND, awkward_exercise, ends, exporter, mistakes
from moodle_reader import read_moodle, words
from statquiz.authoring.library import BANK, Library
from statquiz.marking.follow_through import FollowThrough
from statquiz.marking.marker import mark_part
from statquiz.platforms.moodle import quiz as moodle

UNFILTERED = '<span class="nolink">'


@pytest.fixture
def exported(tmp_path, monkeypatch):
    return exporter("moodle", moodle, tmp_path, monkeypatch)


@pytest.fixture
def item_of(exported):
    """Exports an exercise whose one part is given, and gives its first item and the notes."""

    def export(part, head=""):
        path, notes, _ = exported(quiz_of("own"), own=f"title: T\n{head}\nparts:\n  x: {part}\n")
        ((item, *_),) = read_moodle(path).values()
        return item, notes

    return export


def ours(question, part, typed):
    """The share of the part's points that statquiz gives."""
    return mark_part(part, typed, FollowThrough(question, None)).score / part.points


def check_options(question, part, gap):
    letters = [option.letter for option in part.form.options]
    sizes = range(1, len(letters) + 1) if part.form.kind == "multi" else [1]
    for chosen in (each for size in sizes for each in combinations(letters, size)):
        credit = ours(question, part, ", ".join(chosen))
        # Moodle's percentages are whole, so each wrong tick may cost up to one more.
        assert credit - 0.01 * len(chosen) <= gap.choose(chosen) <= credit + 1e-4
        assert (gap.choose(chosen) == 1) == (credit == 1)
    assert part.form.kind != "multi" or gap.choose(letters) == 0


def check_numbers(question, part, gaps):
    for target in part.key.accepted:
        assert all(g.number(x)[0] == 1 for i, g in enumerate(gaps) for x in ends(target, i))
    shown = [gap.correct_answer.partition(":")[0] for gap in gaps]
    assert shown == re.findall(r"[-\d.]+", part.answer)
    for target in (target for mistake in part.key.mistakes for target in mistake.targets):
        marks = [gap.number(band.value) for gap, band in zip(gaps, target.bands, strict=True)]
        sign = "%" * (part.form.unit == "percent")
        typed = ", ".join(f"{band.value:.14g}{sign}" for band in target.bands)
        credit = ours(question, part, typed if len(gaps) == 1 else f"({typed})")
        assert sum(fraction for fraction, _ in marks) / len(gaps) <= credit + 1e-4
        # A p-value's box is 0.0005 wider, so there two mistakes can meet and the lesser may count.
        values = (t.bands[0].value for each in part.key.mistakes for t in each.targets)
        is_crowded = sum(abs(each - target.bands[0].value) < 0.0005 for each in values) > 1
        if len(gaps) == 1 and not (part.form.kind == "p_value" and is_crowded):
            assert marks[0][0] >= credit - 0.01
        if target in mistakes(part):
            assert any(fraction < 1 and feedback for fraction, feedback in marks)


@pytest.mark.parametrize("id", Library(BANK).paths)
def test_right_answers_earn_full_marks_and_no_mistake_more_than_here(exported, id):
    path, notes, (questions,) = exported(quiz_of(id))
    items = [item for category in read_moodle(path).values() for item in category]
    by_hand = [part for part in questions[0].parts if part.form.kind in BY_HAND]
    assert sum(item.kind == "essay" for item in items) == 3 * len(by_hand)
    assert all(f"`{part.name}`" in notes for part in by_hand)
    for item in items:
        assert not re.search("</?(p|math|em)", words(item.body))
        assert not any("<math" in said for gap in item.gaps for *_, said in gap.alternatives)
    clozes = [item for item in items if item.kind == "cloze"]
    assert len(clozes) == 3 * (len(by_hand) < len(questions[0].parts))
    for question, item in zip(questions, clozes, strict=False):
        assert sum(name.endswith(".png") for name in item.files) == len(question.figures)
        rates = set()
        for part in (each for each in question.parts if each.form.kind not in BY_HAND):
            own = [item.gaps.pop(0) for _ in part.key.accepted[0].bands or [None]]
            rates.add(round(sum(gap.weight for gap in own) / part.points, 6))
            if part.form.options:
                check_options(question, part, *own)
            else:
                check_numbers(question, part, own)
        assert (item.gaps, len(rates)) == ([], 1)


def interval(answer, mistake, credit):
    return (
        f"{{kind: interval, ask: Give it., answer: '{answer}', mistakes:"
        f" [{{name: m, answer: '{mistake}', feedback: Too wide., credit: {credit}}}]}}"
    )


def multi(count):
    """The first two options are right, and ticking only the first is a mistake worth nothing."""
    options = ", ".join(f"o{number}: Option {number}" for number in range(count))
    return (
        f"{{kind: multi, ask: Tick., shuffle: false, options: {{{options}}}, answer: '[o0, o1]',"
        " mistakes: [{name: m, answer: '[o0]', feedback: One more.}]}"
    )


def test_the_worked_solution_is_the_general_feedback_and_not_in_the_question(exported, tmp_path):
    put(tmp_path / "solutions" / "own.md", "Multiply {{ boxes }} by *{{ each }}* & stop.")
    path, _, (questions,) = exported(quiz_of("own"), own=BOXES)
    solutions = ElementTree.parse(path).findall("question/generalfeedback/text")
    assert [words(each.text).strip() for each in solutions] == [
        "Multiply {boxes} by {each} & stop.".format(**each.values) for each in questions
    ]
    assert path.read_text("utf-8").count("Multiply") == 3


def test_a_mistake_with_one_end_right_earns_its_credit_in_all(item_of):
    low, high = item_of(interval("[10, 20]", "[10, 25]", 0.75))[0].gaps
    assert (low.number(10)[0], high.number(25)[0]) == (1, 0.5)


@pytest.mark.parametrize(
    ("answer", "mistake"), [("[-inf, 20]", "[10, inf]"), ("[20, inf]", "[10, 30]")]
)
def test_a_one_sided_interval_is_one_box_that_keeps_its_side_to_itself(item_of, answer, mistake):
    item, _ = item_of(interval(answer, mistake, 0.25))
    (gap,) = item.gaps
    assert [gap.number(x)[0] for x in (20, 10, 0)] == [1, 0.25, 0]
    assert not re.search("Lower|Upper", item.body)


def test_the_side_is_given_if_the_wrong_one_has_the_same_bound(item_of):
    item, _ = item_of(interval("[-inf, 20]", "[20, inf]", 0))
    assert ("Upper end" in item.body, len(item.gaps)) == (True, 1)


def test_a_set_of_ticks_keeps_its_own_credit_and_feedback(item_of):
    item, _ = item_of(multi(4))
    marks = {text: (mark, words(said)) for mark, text, said in item.gaps[0].alternatives}
    assert [marks[each] for each in ("A", "B", "A, B")] == [(0, "One more."), (0.5, ""), (1, "")]
    assert "D. Option 3" in words(item.body)


@pytest.mark.parametrize(
    ("part", "asked"),
    [(interval("[10, 20]", "[10, 25]", 0), "Give it."), (multi(9), "I. Option 8")],
)
def test_a_part_that_moodle_would_overpay_is_left_to_the_instructor(item_of, part, asked):
    item, notes = item_of(part)
    assert (item.kind, asked in words(item.body)) == ("essay", True)
    assert "too much in `x` of own" in notes


def test_a_box_is_as_wide_whatever_its_key(item_of):
    item, _ = item_of("{kind: count, ask: Count., answer: 3}")
    assert max(len(each.partition(":")[0]) for _, each, _ in item.gaps[0].alternatives) > 17


def test_text_is_written_to_survive_moodles_importer_and_filters(item_of):
    item, _ = item_of(
        "{kind: choice, ask: Pick., shuffle: false, answer: b,"
        r" options: {a: {text: f(n), feedback: 'It is $\frac12$.'}, b: g(y)}}",
        "prompt: |\n  **a** *b* $\\sqrt{x}$\n\n  | 6 | 2 |\n  |-|-|\n  | 18 | 5 |",
    )
    (_, wrong, feedback), (_, right, _) = item.gaps[0].alternatives
    assert [words(each) for each in (wrong, feedback, right)] == [
        "A. f(n)",
        "It is 1/2.",
        "B. g(y)",
    ]
    assert all(each.startswith(UNFILTERED) for each in (item.body, wrong, feedback, right))
    assert words(item.body).strip().startswith("a b x")
    assert re.search('<table[^>]* cellpadding="6"', item.body)
    assert re.search("<math[^>]*Cambria Math", item.body)


def test_a_table_of_data_is_also_a_file(item_of):
    head = "params: {u: '[1, 2]', v: '[3, 4]'}\ndata: [[u, v]]"
    item, _ = item_of("{ask: Add., answer: 10}", head)
    assert [each.decode().split() for each in item.files.values()] == [["u,v", "1,3", "2,4"]]


def test_nobody_can_draw_an_exercise_twice_from_a_pick(exported):
    own = {name: BOXES.replace("Boxes", name) for name in ("p", "q", "r")}
    path, *_ = exported(quiz_of("{pick: 2, from: [p, q, r]}"), **own)
    first, second = ({item.name[0] for item in each} for each in read_moodle(path).values())
    assert (first | second, first & second) == (set(own), set())


def test_the_export_ends_with_the_marks_and_settings(exported):
    _, notes, _ = exported(quiz_of("boxes", "{exercise: boxes, points: 4.5}"), boxes=BOXES)
    said = " ".join(notes.split())
    assert "from 1 to: 3 1 Boxes 4.5 2 Boxes Then" in said
    assert "Maximum grade (above the questions): 7.5 " in said
    assert all(each in said for each in ("Close the quiz", "Attempts allowed: 1", "Review options"))


def test_awkward_text_stays_text(exported):
    path, *_ = exported(quiz_of("awkward"), awkward=awkward_exercise())
    ((item, *_),) = read_moodle(path).values()
    (_, wrong, feedback), (fraction, right, _) = item.gaps[0].alternatives
    assert (len(item.gaps), fraction, words(feedback)) == (1, 1, AWKWARD)
    assert [words(each) for each in (wrong, right)] == [f"A. {AWKWARD}", "B. = right &"]
    assert AWKWARD in words(item.body)
    assert "< e" not in item.body + wrong
