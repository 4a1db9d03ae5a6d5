from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from msgspec import structs

from statquiz.answers.form import Form
from statquiz.answers.target import Band, Target
from statquiz.causes import Why
from statquiz.grading.result import Result
from statquiz.grading.selection import Remark
from statquiz.keys.key import Key
from statquiz.marking.marks import Mark, Marks, Verdict
from statquiz.papers.paper import Student
from statquiz.render.feedback import feedback_page


def parse(paper, marks, student=None, notes=()):
    said = tuple(Remark(Why.BAD_TABLE("", note, "")) for note in notes)
    result = Result(student or paper.student, "graded", marks.max_score, marks.score, marks=marks)
    html = b"".join(feedback_page(paper, replace(result, notes=said)))
    return BeautifulSoup(html, "html.parser")


def words(tag):
    return " ".join(tag.text.split())


def rows(page, label):
    return {dt.text: words(dt.find_next("dd")) for dt in page.select(f"#part-{label} dt")}


@pytest.fixture(scope="module")
def feedback(paper, marks):
    return parse(paper, marks)


def test_scores_are_given_for_the_paper_each_question_and_each_part(feedback):
    assert words(feedback.select_one(".total")) == "You scored 1.5 out of 5.5."
    worths = feedback.select(".head .worth")
    assert list(map(words, worths)) == ["1.5 of 4 points", "0 of 1.5 points"]
    assert list(map(words, feedback.select("nav li"))) == [
        "1a Correct 1 of 1",
        "1b A common slip 0.5 of 2",
        "1c Could not be read 0 of 1",
        "2a Not answered 0 of 1.5",
    ]


def test_a_number_shows_what_was_typed_read_and_right(feedback):
    shown = rows(feedback, "1a")
    assert (shown["Your answer"], shown["Read as"]) == ("618/1211", "0.510322")
    assert float(shown["Right answer"]) == pytest.approx(618 / 1211, abs=5e-4)


def test_a_mistake_is_explained_beside_every_accepted_range(feedback):
    assert "That is the SD of one." in feedback.select_one("#part-1b").text
    assert rows(feedback, "1b")["Accepted"] == "0.01422 to 0.01452"


def test_the_range_of_a_right_answer_is_never_folded_away(show, paper, marks):
    targets = tuple(Target((Band(n, n - 0.1, n + 0.1),)) for n in range(1, 7))
    first, *others = paper.questions
    parts = (first.parts[0], structs.replace(first.parts[1], key=Key(targets)), first.parts[2])
    right = replace(marks.parts[1], typed="5.05", verdict=Verdict.CORRECT)
    html = parse(
        replace(paper, questions=(replace(first, parts=parts), *others)),
        Marks((marks.parts[0], right, *marks.parts[2:])),
    )
    assert "4.9 to 5.1 Your answer is in this range." in show(str(html)).inner_text("#part-1b")


def test_a_choice_shows_the_right_options_in_words(feedback):
    assert rows(feedback, "1c") == {
        "Your answer": "Z",
        "The trouble": "There is no option Z.",
        "Right answer": "B Polling fewer people, so that n is smaller",
    }
    assert rows(feedback, "2a") == {
        "Right answer": "A Asking for less confidence C Polling as many in a larger city"
    }


def test_each_question_ends_with_its_worked_solution(feedback):
    first, second = feedback.select("section > .solution:last-child")
    assert first.select("math msqrt mfrac")
    assert "Resample with replacement." in second.text


def test_every_verdict_has_words_of_its_own(paper, marks):
    def said(verdict):
        changed = Marks((replace(marks.parts[0], verdict=verdict), *marks.parts[1:]))
        return parse(paper, changed).select_one("#part-1a .verdict").text

    assert len(set(map(said, Verdict)) - {""}) == len(Verdict)


def test_a_hall_version_names_who_handed_it_in(hall_paper, marks):
    assert "s0042" in parse(hall_paper, marks, student=Student("s0042")).header.text


def test_what_a_student_wrote_stays_text(paper, marks):
    text = '</dd><script>alert("x")</script> *a* $b$'
    first = replace(marks.parts[0], typed=text, read=f"{text}?")
    page = parse(paper, Marks((first, *marks.parts[1:])), notes=[text])
    assert (rows(page, "1a")["Your answer"], rows(page, "1a")["Read as"]) == (text, f"{text}?")
    assert page.select_one(".notice li").text == text
    assert not page.main.select("script")


def answered(paper, parts, typed):
    """The page of a paper that has only these parts, each with the same wrong answer."""
    question = replace(paper.questions[0], parts=tuple(parts))
    marks = (Mark(part.label, typed, typed, Verdict.WRONG, 0, 1) for part in question.parts)
    return parse(replace(paper, questions=(question,)), Marks(tuple(marks)))


def test_a_match_lists_its_options_once_and_spells_out_each_pick(paper):
    choice = paper.questions[0].parts[2]
    page = answered(
        paper, (structs.replace(choice, label=f"1a.{n}", row="A row") for n in (1, 2, 3)), "C"
    )
    assert [len(part.select(".option")) for part in page.select(".part")] == [3, 0, 0]
    assert rows(page, r"1a\.3")["Your answer"] == "C Polling as many in a larger city"


def test_one_of_two_accepted_counts_is_not_called_a_range(paper):
    key = Key(tuple(Target((Band(n, n, n),)) for n in (17, 19)))
    part = structs.replace(paper.questions[0].parts[0], form=Form("count"), key=key)
    assert rows(answered(paper, [part], "19"), "1a")["Accepted"] == "17 19 This is your answer."


def test_code_keeps_its_lines_and_the_width_of_a_phone(show, written_paper):
    code = "def f(x):\n    return sum(each for each in x if each > 0) / len(x)  # <b>"
    page = show(str(answered(written_paper, [written_paper.questions[2].parts[1]], code)))
    page.set_viewport_size({"width": 375, "height": 700})
    box = page.locator(".typed").bounding_box()
    assert page.inner_text(".typed") == code
    assert box["width"] > 320 and box["height"] < 50
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_period_stays_on_the_line_of_its_formula(show, paper):
    asks = "\n\n".join(f"{'i' * count} is $F = 8.36$. Next" for count in range(30, 70))
    page = show(str(answered(paper, [structs.replace(paper.questions[0].parts[0], ask=asks)], "1")))
    page.set_viewport_size({"width": 375, "height": 700})
    page.evaluate("document.fonts.ready.then(fitAll)")
    lefts = page.locator(".ask p").evaluate_all("""all => all.map((p) => {
        const texts = document.createTreeWalker(p, NodeFilter.SHOW_TEXT), range = new Range();
        while (texts.nextNode() && !texts.currentNode.data.startsWith("."));
        range.selectNodeContents(texts.currentNode);
        return range.getClientRects()[0].left - p.getBoundingClientRect().left;
    })""")
    assert len(lefts) == 40 and min(lefts) > 20
