"""An answer is marked as its writer meant it, and one in doubt is flagged if it may be right."""

from dataclasses import replace

import pytest
from msgspec import structs

from statquiz.marking.marker import mark_paper
from statquiz.papers.paper import Paper
from writing import one_part, write

NUMBER, COUNT, CHANCE, ENDS = (f"kind: {x}" for x in ("number", "count", "probability", "interval"))
FORMULA = "kind: expression\n    variables: {p: [0, 1], n: [2, 9]}"
OPTIONS = "\n    shuffle: false\n    options: {a: Narrower, b: A higher level, c: Wider, d: Equal}"
ONE, SEVERAL = "kind: choice" + OPTIONS, "kind: multi" + OPTIONS
TWO_PARTS = """
    prompt: A zoo weighs its penguins.
    parts:
      mean: {ask: Mean, answer: 5085}
      double: {ask: Twice that, answer: 2 * mean}
    """


def mark(kind, key, typed):
    return one_part(f'"{key}"', kind).mark(x=typed)


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        (FORMULA, "(1 - p) ** n", "(1-p)ⁿ"),
        (FORMULA, "100 * p * (1 - p)", "100pq, where q=1-p"),
        (FORMULA, "100 * p * (1 - p)", "$100p(1-p)$"),
        (FORMULA, "abs(n - 3)", "|n-3|"),
        (FORMULA, "abs(abs(n - 5) - 1)", "||n-5|-1|"),
        (FORMULA, "1500 * n", "1,500n"),
        (NUMBER, "16", "2³⁺¹"),
        (NUMBER, "sqrt(200)", "14.142 135 623 7"),
        *((NUMBER, key, "5,085 g") for key in ("5085", "5.085")),
        *((ENDS, key, "(4,953, 5,216)") for key in ("[4953, 5216]", "[4.953, 5.216]")),
        (COUNT, "12", "12 out of 36"),
        *(
            (COUNT, "385", typed)
            for typed in (
                "n ≥ 385",
                "at least 385",
                "385 (384.16 rounded up)",
                "n > 384.16 so n = 385",
            )
        ),
        *((CHANCE, "0.25", x) for x in ("2.5ᴇ-1", "## [1] 0.25", "0. 25", "b) 0.25", "%25")),
        (CHANCE, "0.0025", "0.25 por cento"),
        (CHANCE, "0.01763", "0.01763 *"),
        (CHANCE, "0.51", "0.51 (0.48, 0.54)"),
        (NUMBER, "3", "3 miles"),
        (ENDS, "[-1.2, -0.4]", "[1] -1.2 -0.4"),
        *((ENDS, "[0.48, 0.54]", typed) for typed in ("0,48 bis 0,54", "0.51 (0.48, 0.54)")),
        *(
            (ONE, "b", x)
            for x in ('[1] "B"', "\N{CYRILLIC CAPITAL LETTER VE}", "B) higher confidence")
        ),
        (ONE, "c", "\N{CYRILLIC CAPITAL LETTER ES}"),
        *((SEVERAL, "['a', 'c']", typed) for typed in ("A et C", "A and C only")),
    ],
    ids=lambda text: text.split("\n")[0][:30],
)
def test_a_right_answer_has_full_marks(kind, key, typed):
    found = mark(kind, key, typed)
    assert (found.verdict.value, found.may_be_right) == ("correct", False)


@pytest.mark.parametrize(
    ("kind", "key", "typed"),
    [
        (FORMULA, "(1 - p) * n", "(1-p)ⁿ"),
        (FORMULA, "1 - p", "100pq, where q=1-p"),
        (FORMULA, "1 - p", "100pq si q=1-p"),
        (FORMULA, "n", "n" * 499),
        (FORMULA, "n", "q" + "n" * 149 + ", q=" + "n" * 150),
        (NUMBER, "0.25", "0.25 por cento"),
        (COUNT, "120250", "[1] 120 250"),
        (ENDS, "[987, 1216]", "(0,987, 1,216)"),
        (ONE, "b", "B) wider"),
        (ONE, "b", "B) is wrong"),
    ],
    ids=lambda text: text.split("\n")[0][:30],
)
def test_another_value_earns_nothing(kind, key, typed):
    assert mark(kind, key, typed).score == 0


@pytest.mark.parametrize(
    ("kind", "typed", "held", "not_held"),
    [
        *((NUMBER, typed, "1 / 3", "0.7") for typed in ("0.3\u0305", "0.(3)", "1:2")),
        (NUMBER, "0,1(6)", "1 / 6", "0.7"),
        *((NUMBER, "Answer - 0.25", key, "0.7") for key in ("0.25", "-0.25")),
        (NUMBER, "2.5 negativo", "-2.5", "7"),
        (NUMBER, "2.5 millones", "2500000", "2500"),
        *((NUMBER, f"0.25 {word}", "0.25", "7") for word in ("ppm", "nicht", "wombats")),
        *((NUMBER, "1/2(3)", key, "7") for key in ("1 / 6", "1.5")),
        *((NUMBER, "log(20)", key, "7") for key in ("2.9957", "1.301")),
        (NUMBER, "1-(5/6^4", "1 - 5 / 6 ** 4", "7"),
        (NUMBER, "25^1/2", "5", "7"),
        (CHANCE, "51", "0.51", "0.7"),
        (CHANCE, "0.3 or 0.7", "0.7", "0.5"),
        (COUNT, "1.234", "1234", "7"),
        (COUNT, "12/36", "12", "7"),
        (ENDS, "(0.54, 0.48)", "[0.48, 0.54]", "[1, 2]"),
        (ENDS, "0.51 ± 3%", "[0.48, 0.54]", "[1, 2]"),
        (ENDS, "(0.48, )", "[0.48, 0.54]", "[1, 2]"),
        *((FORMULA, "p/2n", key, "p * n") for key in ("p / (2 * n)", "p * n / 2")),
        (ONE, "A or B", "b", "c"),
        (ONE, "wider, I guess", "c", "a"),
        (SEVERAL, "all but B", "['a', 'c', 'd']", None),
        (SEVERAL, "A and maybe C", "['a', 'c']", "['b']"),
    ],
    ids=lambda text: str(text).split("\n")[0],
)
def test_an_unreadable_answer_may_be_right_if_it_holds_the_key(kind, typed, held, not_held):
    found = mark(kind, held, typed)
    assert (found.verdict.value, found.score, found.may_be_right) == ("unreadable", 0, True)
    if not_held:
        assert mark(kind, not_held, typed) == replace(found, may_be_right=False)


@pytest.mark.parametrize(
    "typed",
    ["1/3/27", "01. Mrz", "2027/1/3", "2027-01-03", "2027-01-03T00:00:00", "3-Jan", "1月3日"],
)
def test_a_date_may_have_been_anything(typed):
    for found in (mark(NUMBER, "0.77", typed), mark(ENDS, "[77, 88]", typed)):
        assert (found.verdict.value, found.may_be_right) == ("unreadable", True)


@pytest.mark.parametrize("typed", ["idk", "I don't know", "a guess", "?"])
def test_no_attempt_is_just_unreadable(typed):
    for kind, key in ((NUMBER, "1"), (ONE, "a"), (ONE, "d"), (FORMULA, "n"), (ENDS, "[0, 1]")):
        found = mark(kind, key, typed)
        assert (found.verdict.value, found.may_be_right) == ("unreadable", False)


def test_follow_through_counts_for_an_unreadable_answer():
    zoo = write(TWO_PARTS)
    assert zoo.mark(mean=70, double="140 or 150").may_be_right
    assert zoo.marks(mean="70 or 80", double=140)["mean"].may_be_right
    assert not zoo.marks(mean="70 or 80", double=150)["mean"].may_be_right


def test_the_words_of_a_question_are_units():
    zoo = write(TWO_PARTS)
    verdicts = [zoo.verdict(mean=f"5085 {word}") for word in ("penguins", "people", "puffins")]
    assert verdicts == ["correct", "correct", "unreadable"]


@pytest.mark.parametrize(
    ("others", "read", "scores"),
    [
        (("7", ""), "5085 or 5.085", [1, 1]),
        (("0.25", ""), "5085", [1, 0]),
        (("0,25", ""), "5.085", [0, 1]),
        (("0,25", "0.5"), "5085 or 5.085", [1, 1]),
        (("1.234", "C(10,3)"), "5085 or 5.085", [1, 1]),
    ],
)
def test_the_rest_of_the_sheet_settles_a_comma_and_the_key_does_not(others, read, scores):
    rest = write(TWO_PARTS)
    relabelled = tuple(
        structs.replace(x, label=x.label.replace("1", "2")) for x in rest.question.parts
    )
    answers = {"1a": "5,085", "2a": others[0], "2b": others[1]}
    for key, score in zip(("5085", "5.085"), scores, strict=True):
        questions = (one_part(key).question, replace(rest.question, parts=relabelled))
        first = mark_paper(Paper("", "", "", questions), answers, lambda id: rest.plan).parts[0]
        assert (first.read, first.score) == (read, score)


@pytest.mark.parametrize("later", ["8400", "42/5"])
def test_a_later_part_may_follow_either_reading_of_a_comma(later):
    assert write(TWO_PARTS).verdict(mean="4,200", double=later) == "follow_through"


def test_a_probability_near_one_with_two_digits_earns_half():
    assert mark(CHANCE, "0.9506", "0.95").score == 0.5
    assert mark(CHANCE, "0.9506", "0.96").score == 0
    assert mark(CHANCE, "0.9986", "1.00").score == 0
    assert mark(CHANCE + "\n    tolerance: {decimals: 5}", "0.9506", "0.95").score == 0


def test_a_formula_is_restated_with_what_its_exponent_covers():
    assert mark(FORMULA, "n", "(p(1-p)/6)^1/2").read == "((p*(1 - p)/6)^1)/2"
    assert mark(FORMULA, "n", "(p(1-p)/6)^(1/2)").read == "(p*(1 - p)/6)^(1/2)"


def test_a_word_of_one_question_is_no_unit_in_another_that_is_marked_after_it():
    def about(birds):
        return write(f"parts: {{x: {{ask: Find the mean number of {birds}., answer: 12}}}}")

    verdicts = [about(birds).verdict(x="12 penguins") for birds in ("penguins", "puffins")]
    assert verdicts == ["correct", "unreadable"]
