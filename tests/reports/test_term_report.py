"""The report on a term, as a file and on the desk."""

import pytest
from bs4 import BeautifulSoup

from accessibility import violations
from classes import edit, put
from sites import listening
from terms import SUMS, Term, serving_course, words

NAME = "<b>Di</b> <script>document.title='x'</script>"
#: Points out of 10 in each quiz. The last quiz is on another skill, and None is nothing handed in.
SCORES = {
    "001": (9, 9, 9, 9),
    "002": (3, 4, 4, 5),
    "003": (10, 10, None, None),
    "004": (10, 9, 5, 4),
    "005": (8, None, 8, 8),
    "006": (7, 7, 8, 7),
    "007": (9, 9, None, None),
}


@pytest.fixture(scope="module")
def term(tmp_path_factory):
    due = "due: 2020-01-01 12:00 UTC\n"
    quizzes = {"a": due, "b": due, "c": due, "d": f"{due}questions: [more]\n", "unsat": ""}
    term = Term.make(tmp_path_factory.mktemp("term"), quizzes, students=7)
    put(term["a"].exercise("sums"), f"skills: [box-plot]\n{SUMS}")
    more = SUMS.replace("points: 4", "points: 4, skills: [long-division]")
    put(term["a"].exercise("more"), f"skills: [long-division, adding]\n{more}")
    edit(term.folder / "roster.csv", "Student 004", NAME)
    term.build()
    term.allow("student,quiz,excused\n007,c,yes\n007,d,yes\n")
    for id, scores in SCORES.items():
        for name, score in zip("abcd", scores, strict=True):
            if score is not None:
                put(term.inbox / f"{name}{id}.txt", term[name].sheet_for(id, score))
    term.grade(term.inbox)
    return term


def rows_of(page, section, rows="tbody tr"):
    found = page.locator(f"[aria-labelledby={section}] {rows}").all_inner_texts()
    return [" ".join(each.split()) for each in found]


def test_the_file_has_each_skill_by_section_and_who_is_behind_and_why(term, page):
    page.goto((term.folder / "results" / "report.html").as_uri())
    # Division: A has 9 + 8 of 20, and B 5 + 4 + 7 of 30. Box plots: A 81 of 90, and B 57 of 90.
    # Adding leaves out the part of 4 points, which they all earned: A 9 of 12, and B 4 of 18.
    assert rows_of(page, "skills") == [
        "Adding 5 43% 75% 22% ▼",
        "Long division 5 66% 85% 53% ▼",
        "Box plots and outliers 7 77% 90% 63% ▼",
    ]
    assert rows_of(page, "behind", "li") == [
        "Student 002 002 · B Has 40% so far. Weakest in: Adding; Box plots and outliers.",
        "Student 003 003 · A Handed in nothing for Quiz c, Quiz d.",
        f"{NAME} 004 · B Fell from 95% to 45% in the last two quizzes that they handed in,"
        " where the class had 75%. Weakest in: Adding; Long division.",
    ]
    assert violations(page) == []


@pytest.mark.parametrize(("address", "folder"), [("-/results/", "."), ("d/results/", "d")])
def test_the_desk_says_what_the_file_says(term, address, folder):
    def sections(html):
        found = BeautifulSoup(html, "html.parser").select("section:not([aria-labelledby=copying])")
        return ["".join(each.get_text().split()) for each in found]

    written = sections((term.folder / folder / "results" / "report.html").read_text("utf-8"))
    with serving_course(term) as site:
        assert sections(site.desk(address).text) == written and len(written) == 4


def test_an_instructor_goes_from_the_term_to_a_quiz_and_its_students(term, page):
    page.set_viewport_size({"width": 375, "height": 700})
    with serving_course(term) as site, listening(site) as address:
        top = f"{address}/i/{site.instructor}/"
        page.goto(top)
        for link, students in (("Report", "-/students/"), ("Quiz d", "d/students/")):
            page.get_by_role("link", name=link, exact=True).click()
            target = page.get_by_role("link", name=NAME).evaluate("link => link.href")
            assert target == f"{top}{students}004/"
            assert page.evaluate("document.documentElement.scrollWidth") <= 375
            assert violations(page) == []
        page.get_by_role("link", name="Look for signs of copying").click()
        assert "None beyond chance" in page.inner_text("main")
        assert violations(page) == []


def test_the_desk_follows_new_work_and_says_when_there_is_none(tmp_path):
    term = Term.make(tmp_path, {"one": ""})
    term.build()
    with serving_course(term) as site:
        for address in ("-/results/", "one/results/"):
            assert "There is no report yet" in words(site.desk(address))
        site.press("one", "release")
        site.earn("002", "one", 3)
        assert "Student 002 002 · B Has 30% so far." in words(site.desk("-/results/"))
        assert "Student 002 002 · B 3 of 10" in words(site.desk("one/results/"))
        assert site.app.test_client().get("/i/wrong/-/results/").status_code == 404
