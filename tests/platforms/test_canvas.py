"""Every exercise, exported, read back, and marked by Canvas's own rules."""

import csv
import html
import math
import re
import zipfile
from itertools import combinations
from statistics import fmean

import pytest

from canvas_reader import TOO_LONG, addresses, letter_of, read_canvas, read_settings
from classes import BOXES, quiz_of
from lms_exports import AWKWARD, BY_HAND, awkward_exercise, exporter
from statquiz.authoring.library import BANK, Library
from statquiz.errors import InputError
from statquiz.marking.marker import mark_question
from statquiz.platforms.canvas import quiz as canvas
from statquiz.platforms.lms import variants


@pytest.fixture
def exported(tmp_path, monkeypatch):
    return exporter("canvas", canvas, tmp_path, monkeypatch)


def share_here(question, part, typed):
    """The share of the part's points that statquiz gives this answer alone."""
    marks = mark_question(question, {part.label: typed}, plans=None)
    return marks[question.parts.index(part)].score / part.points


def finite(target):
    return [band for band in target.bands if math.isfinite(band.value)]


def check_options(question, part, item):
    """Every answer that a student could give is tried."""
    letters = [option.letter for option in part.form.options]
    sizes = range(1, len(letters) + 1) if part.form.kind == "multi" else [1]
    for chosen in (each for size in sizes for each in combinations(letters, size)):
        here, there = share_here(question, part, ", ".join(chosen)), item.choose(chosen)
        assert there <= here + 1e-3
        assert (there == 1) == (here == 1)
    if part.form.kind == "multi":
        assert item.choose(letters) == 0


def check_numbers(question, part, items):
    assert all("fraction," in item.body for item in items)
    for target in part.key.accepted:
        for item, band in zip(items, finite(target), strict=True):
            for end in (band.low, band.value, band.high):
                assert all(item.number(band.value + 0.999 * (end - band.value)))
    for target in (target for mistake in part.key.mistakes for target in mistake.targets):
        typed = ", ".join(f"{band.value:.12g}" for band in target.bands)
        here = share_here(question, part, f"({typed})" if len(target.bands) > 1 else typed)
        pairs = zip(items, finite(target), strict=False)
        assert fmean(any(item.number(band.value)) for item, band in pairs) <= here + 1e-3


def check_marking(path, notes, questions):
    groups = read_canvas(path)
    assert sum(points for points, _ in groups) == pytest.approx(questions[0].points)
    for number, question in enumerate(questions):
        items = [each[number] for _, each in groups]
        assert all(item.body != TOO_LONG and "<table>" not in item.body for item in items)
        for part in question.parts:
            if part.form.kind in BY_HAND:
                assert (items.pop(0).kind, f"`{part.name}`" in notes) == ("essay_question", True)
            elif part.form.options:
                check_options(question, part, items.pop(0))
            else:
                check_numbers(question, part, [items.pop(0) for _ in finite(part.key.accepted[0])])
        assert items == []


@pytest.mark.parametrize("id", Library(BANK).paths)
def test_right_answers_earn_full_marks_and_no_mistake_earns_more_than_here(exported, id):
    path, notes, (questions,) = exported(quiz_of(id))
    check_marking(path, notes, questions)


def multi(answer, options="abcd", more=""):
    listed = ", ".join(f"{name}: {{text: Is {name}, feedback: Why {name}}}" for name in options)
    return (
        "title: T\nparams: {n: 'draw.integer(1, 2)'}\nparts:\n  x:\n    kind: multi\n"
        f"    ask: Pick.\n    shuffle: false\n    options: {{{listed}}}\n"
        f"    answer: {answer}\n{more}"
    )


HALF_WAY = "    mistakes:\n      - {answer: '[a]', feedback: You stopped early.}\n"


@pytest.mark.parametrize(
    ("exercise", "kind", "for_a_alone"),
    [
        (multi("[a, b]"), "multiple_answers_question", 0.5),
        (multi("[a, b, c]"), "multiple_dropdowns_question", 0),
        (multi("[a, b]", more=HALF_WAY), "multiple_dropdowns_question", 0),
    ],
    ids=["half are right", "most are right", "a named mistake has only right ticks"],
)
def test_tick_boxes_stay_only_where_canvas_would_not_overpay(exported, exercise, kind, for_a_alone):
    path, notes, (questions,) = exported(quiz_of("own"), own=exercise)
    check_marking(path, notes, questions)
    ((_, (item, *_)),) = read_canvas(path)
    assert (item.kind, item.choose("A")) == (kind, for_a_alone)
    assert ("from a list" in notes) == (for_a_alone == 0)
    assert "<strong>D</strong> does not apply. Why d" in item.solution
    assert ("You stopped early." in item.solution) == (HALF_WAY in exercise)


def test_every_variant_of_a_part_is_asked_in_the_same_way(exported, monkeypatch):
    monkeypatch.setattr(variants, "VARIANTS", 20)
    own = multi("{a: n > 0, b: n == 2, c: n == 2, d: n < 0}")
    path, _, (questions,) = exported(quiz_of("own"), own=own)
    assert {question.parts[0].answer for question in questions} == {"A", "A, B, C"}
    ((_, items),) = read_canvas(path)
    assert {item.kind for item in items} == {"multiple_dropdowns_question"}


def test_feedback_that_the_solution_gives_is_not_repeated(exported):
    (_, items), *_ = read_canvas(exported(quiz_of("axioms"))[0])
    assert items
    for item in items:
        assert len(re.findall("must be true\\.|can be false\\.", item.solution)) == 5
        assert not re.search(" applies\\.| does not apply\\.", item.solution)


def test_too_many_combinations_are_refused_with_the_mend(exported):
    with pytest.raises(InputError, match=r"(?s)`own`.*`x`.*show: 8"):
        exported(quiz_of("own"), own=multi("[a, b, c, d, e]", "abcdefghi"))


def test_a_list_follows_its_lettered_options(exported):
    ((_, (item, *_)),) = read_canvas(exported(quiz_of("own"), own=multi("[a, c]", "abc"))[0])
    assert re.findall(r"([A-Z])\.</strong> Is (\w)", item.body) == [*zip("ABC", "abc", strict=True)]
    assert [o.text for o in item.options] == ["A", "A, B", "A, B, C", "A, C", "B", "B, C", "C"]


def test_an_option_carries_the_letter_that_its_paper_gave_it(exported):
    path, _, (questions,) = exported(quiz_of("boxes"), boxes=BOXES)
    for question, item in zip(questions, read_canvas(path)[1][1], strict=True):
        (rises,) = (each for each in item.options if "It rises" in each.text)
        assert (letter_of(rises.text), rises.is_right) == (question.parts[1].answer, True)


def interval(answer, mistake):
    return (
        "title: T\nparams: {n: 'draw.integer(10, 13)'}\nparts:\n  x:\n    kind: interval\n"
        f"    ask: Find it.\n    answer: '{answer}'\n"
        f"    mistakes:\n      - {{answer: '{mistake}', feedback: Not so.}}\n"
    )


def test_variants_on_which_a_mistake_leaves_one_end_right_are_passed_over(exported):
    own = interval("[n, 30]", "[n if n < 13 else 5, 40]")
    path, notes, (questions,) = exported(quiz_of("own"), own=own)
    assert {question.values["n"] for question in questions} == {13}
    check_marking(path, notes, questions)


def test_a_mistake_that_always_leaves_one_end_right_is_named(exported):
    _, notes, _ = exported(quiz_of("own"), own=interval("[n, 30]", "[n, 40]"))
    assert "`x` of own a named mistake earns more" in notes


def test_a_tiny_key_is_asked_for_on_another_scale(exported):
    tiny = "title: T\nparts:\n  x: {kind: probability, ask: Find it., answer: 0.00003}\n"
    ((_, items),) = read_canvas(exported(quiz_of("tiny"), tiny=tiny)[0])
    assert [any(items[0].number(x)) for x in (0.00003, 0.00004, 0)] == [True, False, False]


def test_a_pick_is_never_cut_down_in_silence(exported):
    _, notes, _ = exported(quiz_of("{pick: 1, from: [boxes, iid]}"), boxes=BOXES)
    assert "iid is left out" in notes


def with_data(rows):
    columns = ", ".join(f"{name}: 'draw.integer(100, 999, {rows})'" for name in "xyz")
    return (
        f"title: T\nparams: {{{columns}}}\nprompt: Here are the data.\ndata: [[x, y, z]]\n"
        "parts:\n  total: {kind: count, ask: Add up x., answer: sum(x)}\n"
    )


def test_data_too_long_for_a_question_is_a_download_of_that_variant(exported):
    path, notes, _ = exported(quiz_of("own"), own=with_data(400))
    ((_, items),) = read_canvas(path)
    assert "CSV file to download" in notes
    assert len(items) == 3
    for item in items:
        assert "Here are the data." in item.body
        with zipfile.ZipFile(path) as archive:
            (content,) = map(archive.read, addresses(item.body))
        rows = list(csv.DictReader(content.decode().splitlines()))
        assert len(rows) == 400
        assert all(item.number(sum(int(row["x"]) for row in rows)))


def test_data_that_fits_is_a_ruled_and_padded_table(exported):
    path, notes, _ = exported(quiz_of("own"), own=with_data(300))
    ((_, (item, *_)),) = read_canvas(path)
    assert (item.body.count("<td>"), addresses(item.body), "download" in notes) == (900, [], False)
    assert re.search(r'<table class="ic-Table [^>]*border="1" cellpadding="6"', item.body)


def test_prose_too_long_for_a_question_is_refused(exported, tmp_path):
    own = with_data(5).replace("Here are the data.", "Read on. " * 1900)
    with pytest.raises(InputError, match=r"`own` is too long for Canvas.*16,384"):
        exported(quiz_of("own"), own=own)
    assert not (tmp_path / "out.zip").exists()


def test_solutions_are_hidden_and_the_instructor_is_told_when_to_show_them(exported):
    path, notes, _ = exported(quiz_of("{exercise: boxes, points: 7.5}"), boxes=BOXES)
    safe = {"hide_results": "always", "show_correct_answers": "false", "allowed_attempts": "1"}
    assert read_settings(path).items() >= {**safe, "points_possible": "7.5"}.items()
    assert [points for points, _ in read_canvas(path)] == [5, 2.5]
    assert all(each in notes for each in ("7.5 points", "Set its Due", "Their Quiz Responses"))


def test_the_quiz_keeps_its_times_and_attempts(exported):
    policy = "attempts: 2\nopens: 2027-03-01 09:00 UTC\ndue: 2027-03-05 17:00 America/Chicago\n"
    found = read_settings(exported(policy + quiz_of("boxes"), boxes=BOXES)[0])
    assert (found["allowed_attempts"], found["scoring_policy"]) == ("2", "keep_latest")
    assert found["unlock_at"] == "2027-03-01T09:00:00Z"
    assert found["due_at"] == found["lock_at"] == "2027-03-05T23:00:00Z"


def test_awkward_text_stays_text(exported):
    path, *_ = exported(quiz_of("awkward"), awkward=awkward_exercise())
    ((_, (item, *_)),) = read_canvas(path)
    wrong, right = item.options
    shown = [html.unescape(each.text.partition("</strong> ")[2]) for each in (wrong, right)]
    assert shown == [AWKWARD, "= right &"]
    assert all(AWKWARD in html.unescape(each) for each in (item.body, wrong.feedback))
    assert "< e" not in item.body + wrong.text + wrong.feedback


def test_a_one_sided_interval_is_one_box_that_does_not_give_its_side_away(exported):
    own = interval("[n, inf] if n < 12 else [-inf, n]", "[n - 5, n + 5]")
    path, _, (questions,) = exported(quiz_of("own"), own=own)
    ((points, items),) = read_canvas(path)
    assert points == 1
    for question, item in zip(questions, items, strict=True):
        n = question.values["n"]
        assert [any(item.number(x)) for x in (n, n - 5, n + 5, 0)] == [True, False, False, False]
        assert "only its finite end" in item.body
        assert not re.search("lower|upper", item.body)


def test_the_right_bound_on_the_wrong_side_is_named_as_overpaid(exported):
    _, notes, _ = exported(quiz_of("own"), own=interval("[n, inf]", "[-inf, n]"))
    assert "`x` of own a named mistake earns more" in notes


def test_one_sided_and_two_sided_variants_are_not_mixed(exported, monkeypatch):
    monkeypatch.setattr(variants, "VARIANTS", 12)
    own = interval("[n, inf if n < 12 else 30]", "[n - 5, 40]")
    path, notes, _ = exported(quiz_of("own"), own=own)
    groups = read_canvas(path)
    assert sum(points for points, _ in groups) == 1
    assert len({"finite end" in item.body for _, items in groups for item in items}) == 1
    assert "own has only one-sided intervals or only two-sided ones" in notes
