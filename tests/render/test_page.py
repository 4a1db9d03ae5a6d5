"""What holds for every page."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from msgspec import structs

from accessibility import SETTLE
from statquiz.authoring.library import BANK, Library
from statquiz.commands.preview import preview_paper
from statquiz.grading.result import Result
from statquiz.papers.paper import Dataset, Student
from statquiz.render.feedback import feedback_page
from statquiz.render.page import environment
from statquiz.render.paper import paper_files
from statquiz.render.preview import preview_page

MARKUP = '"></title></textarea><script>alert(1)</script><img src=x> *a* $b$ {{ c }}'


@pytest.fixture(params=["quiz", "feedback", "preview"])
def render(request, marks):
    return {
        "quiz": lambda paper: paper_files(paper)["quiz.html"].decode(),
        "feedback": lambda paper: b"".join(
            feedback_page(
                paper, Result(paper.student, "graded", marks.max_score, marks.score, marks=marks)
            )
        ).decode(),
        "preview": preview_page,
    }[request.param]


def test_names_titles_and_data_stay_text(show, render, paper):
    data = (Dataset(MARKUP, {MARKUP: (MARKUP,), "y": ("1",)}),)
    questions = (replace(paper.questions[0], title=MARKUP, data=data), paper.questions[1])
    page = show(
        render(replace(paper, title=MARKUP, student=Student("1", MARKUP), questions=questions))
    )
    assert MARKUP in page.title()
    for selector in ["h1", ".facts dd", "h2", "figcaption", ".data th", ".data td"]:
        assert MARKUP in page.locator(selector).first.inner_text()
    assert (page.locator("script").count(), page.locator("img").count()) == (1, 0)


def test_nothing_is_wider_than_a_phone(page, show, render, paper):
    wide = "$" + " + ".join(["0.12345"] * 12) + "$"
    first = paper.questions[0]
    choice = first.parts[2]
    options = tuple(structs.replace(option, text=wide) for option in choice.form.options)
    choice = structs.replace(choice, ask=wide, form=structs.replace(choice.form, options=options))
    first = replace(
        first,
        parts=(*first.parts[:2], choice),
        notes=(wide,),
        solution=f"{first.solution}\n\n{wide}\n\n- {wide}",
    )
    page.set_viewport_size({"width": 360, "height": 640})
    student = Student("w" * 80 + "@example.edu")
    show(render(replace(paper, student=student, questions=(first, paper.questions[1]))))
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_policy_lets_nothing_be_fetched(page, render, paper):
    page.route("**/*", lambda route: route.fulfill(body=""))
    page.set_content(render(paper))
    blocked = page.evaluate(
        """() => new Promise((resolve) => {
            addEventListener("securitypolicyviolation", (event) => resolve(event.blockedURI));
            const image = Object.assign(new Image(), {src: "http://localhost/mocked.png"});
            image.onerror = () => setTimeout(resolve, 1000, "nothing");
        })"""
    )
    assert blocked == "http://localhost/mocked.png"


def test_ids_are_unique_and_every_reference_finds_one(render, paper):
    page = BeautifulSoup(render(paper), "html.parser")
    ids = [tag["id"] for tag in page.select("[id]")]
    wanted = {link["href"][1:] for link in page.select("a[href^='#']")}
    for attribute in ["for", "aria-labelledby", "aria-describedby"]:
        wanted.update(*(tag[attribute].split() for tag in page.select(f"[{attribute}]")))
    assert len(ids) == len(set(ids))
    assert wanted and wanted <= set(ids)


def test_the_questions_make_a_form_that_holds_saved_answers(page, paper):
    form = environment().from_string(
        '{% import "question.html" as show %}<form>{{ show.questions(paper, answers) }}</form>'
    )
    page.set_content(form.render(paper=paper, answers={"1a": MARKUP, "1c": "B", "2a": "A, C"}))
    sent = page.evaluate("[...new FormData(document.forms[0])]")
    assert sent == [["1a", MARKUP], ["1b", ""], ["1c", "B"], ["2a", "A"], ["2a", "C"]]


CUT_FORMULAS = """() => [...document.querySelectorAll("math")].filter((math) => {
    const edge = math.closest(".scroll, p, li, dd, span, main").getBoundingClientRect().right;
    return !math.closest("table")
        && [...math.children].some((term) => term.getBoundingClientRect().right > edge + 1);
}).map((math) => math.textContent)"""


def test_no_formula_in_the_bank_is_cut_on_a_phone(page, show, paper):
    questions = (preview_paper(id).questions[0] for id in Library(BANK).paths)
    bank = replace(paper, questions=tuple(questions))
    assert len(bank.questions) > 50
    html = preview_page(bank)
    page.set_viewport_size({"width": 390, "height": 800})
    show(html).evaluate(SETTLE)
    assert page.evaluate(CUT_FORMULAS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    written = BeautifulSoup(html, "html.parser").main.text
    assert "".join(page.text_content("main").split()) == "".join(written.split())


def test_a_formula_that_is_still_too_wide_after_its_equals_sign_is_cut_again(page, show, paper):
    solution = "$$E[X] = " + " + ".join([r"144 \times 0.25"] * 8) + " = 288.$$"
    page.set_viewport_size({"width": 375, "height": 800})
    first = replace(paper.questions[0], solution=solution)
    show(preview_page(replace(paper, questions=(first,)))).evaluate(SETTLE)
    assert page.evaluate(CUT_FORMULAS) == []
    assert page.locator(".solution math").count() == 10


def test_what_cannot_be_fitted_says_that_it_scrolls(page, show, paper):
    first = replace(paper.questions[0], solution="$$0." + "3" * 90 + "$$\n\n$$x = 1$$")
    page.set_viewport_size({"width": 390, "height": 800})
    show(preview_page(replace(paper, questions=(first,)))).evaluate(SETTLE)
    signs = page.locator(".solution .scroll").evaluate_all(
        "(boxes) => boxes.map((box) => getComputedStyle(box, '::after').content)"
    )
    assert signs == ['"Scroll sideways for the rest →"', "none"]
