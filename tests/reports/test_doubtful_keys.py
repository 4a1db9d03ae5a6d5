"""A wrong key is told from a hard part, and is said in the report and in the terminal."""

import pytest
from click.testing import CliRunner
from scipy.stats import binom

from benchmarks.doubtful_keys import doubted, honest_papers
from classes import edit, put
from statquiz.cli import main
from statquiz.storage.ledger import Ledger
from terms import Term, earning

TRIALS = """\
title: Trials
params:
  n: draw.integer(12, 30)
  p: draw.step(0.3, 0.5, 0.01)
  k: draw.integer(5, 8)
prompt: Of {{ n }} trials, each succeeds with chance {{ p }}.
parts:
  tail:
    kind: probability
    ask: Find the chance of at least {{ k }}.
    answer: 1 - binomial_cdf(k - 1, n, p)
  trend:
    kind: choice
    ask: What do more trials do to it?
    options: {up: It rises, down: It falls, same: It stays}
    shuffle: false
    answer: up
"""
LATE_TAIL = ("binomial_cdf(k - 1,", "binomial_cdf(k,")


def sat(folder, students, answer):
    """A course whose students get weaker down the roster. `answer` gives their 2a and 2b."""
    term = Term.make(folder, {"one": "questions: [sums, trials]\n"}, students=students)
    put(term["one"].exercise("trials"), TRIALS)
    term.build()
    sheets, codes = term["one"].key(), term["one"].codes()
    with Ledger(term["one"].out) as ledger:
        for place, (id, key) in enumerate(sheets.items()):
            key |= earning(10 - 10 * place // students, key)
            key |= answer(place, ledger.paper(codes[id]).questions[1].values)
    term["one"].hand_in(sheets)
    return term


def one_too_late(values):
    return f"{binom.sf(values['k'], values['n'], values['p']):.5f}"


def test_a_tail_that_is_off_by_one_is_said_by_grade_until_it_is_mended(tmp_path):
    # 42 of the 57 are right. Of the 15 others, 8 make the author's slip.
    def answer(place, values):
        if place < 27 or place % 2:
            return {}
        return {"2a": one_too_late(values) if place % 4 == 0 else "0.00001"}

    term = sat(tmp_path, 57, answer)
    assert term.grade(term["one"].submissions).quizzes["one"].doubtful_keys == ()
    edit(term["one"].exercise("trials"), *LATE_TAIL)
    term.build()
    said = "2a (Trials): 42 students gave an answer that is above the key's"
    for what, line in ((term["one"].out, f"  {said}"), (term.file, f"  one, {said}")):
        output = CliRunner().invoke(main, ["grade", str(what), "--jobs", "1"]).output
        assert f"Check these keys before you give out marks (1):\n{line}" in output
        assert "while 8 matched the key" in output
    for folder in (term["one"].results, tmp_path / "results"):
        assert "Check the key of 2a (Trials)" in (folder / "report.html").read_text("utf-8")
    term["one"].rule("student,label,score\n*,trials.tail,full\n")
    assert term.grade().quizzes["one"].doubtful_keys == ()


@pytest.mark.parametrize(
    ("answer", "evidence"),
    [
        (
            lambda place: "B" if place < 20 else "A",
            "20 students chose “It falls”, while 10 matched",
        ),
        (
            lambda place: "BC"[place % 2] if place < 14 else "A",
            "half of the class it was 14 against",
        ),
        (lambda place: "A" if place < 8 else "B", None),
    ],
    ids=["the strong choose another option", "the strong all miss it", "only the strong get it"],
)
def test_who_misses_a_key_tells_a_wrong_one_from_a_hard_one(tmp_path, answer, evidence):
    term = sat(tmp_path, 30, lambda place, _: {"2b": answer(place)})
    keys = term.grade(term["one"].submissions).quizzes["one"].doubtful_keys
    assert [key.part for key in keys] == ["2b (Trials)"] * bool(evidence)
    assert all(evidence in key.evidence for key in keys)


def test_honest_classes_are_seldom_doubted():
    papers = honest_papers(30)
    assert sum(bool(doubted(papers, 30, seed)) for seed in range(40)) <= 1
