"""Finding exercises by section and by phrase, and the ready quizzes of each book."""

import pytest
import yaml

import statquiz
from classes import edit, put
from statquiz.authoring.library import BANK
from statquiz.authoring.syllabus import books, section_of

BANK_EXERCISES = {each.id: each for each in statquiz.list(course=BANK)}


def found(query, course=BANK):
    return {each.id for each in statquiz.list(query, course=course)}


def test_every_exercise_names_a_section_of_a_known_book_and_every_skill_has_a_title():
    for each in BANK_EXERCISES.values():
        assert each.sections, each.id
        assert {section_of(name).book for name in each.sections} <= books().keys()
    titles = yaml.safe_load((BANK / "exercises" / "data" / "skills.yaml").read_text("utf-8"))
    assert titles.keys() == {skill for each in BANK_EXERCISES.values() for skill in each.skills}


@pytest.mark.parametrize("name", books())
def test_a_books_course_builds_and_its_key_earns_full_marks(name, tmp_path):
    for chapter in books()[name].chapters:
        for id in chapter.exercises:
            places = map(section_of, BANK_EXERCISES[id].sections)
            assert any(about.holds(each) for each in places for about in chapter.sections), id
    statquiz.init(tmp_path, book=name.upper())
    put(tmp_path / "roster.csv", "id,name\n1,Ann Lee\n")
    built = statquiz.build(tmp_path / "course.yaml", seed=1, jobs=1)
    assert list(built.quizzes) == [each.name for each in books()[name].chapters]
    for each in built.quizzes.values():
        quiz = statquiz.open_quiz(each.folder)
        result = quiz.mark("1", {part.label: part.answer for part in quiz.paper("1").parts()})
        assert result.score == result.max_score == each.points


def test_a_commented_exercise_is_asked_once_its_mark_is_taken_away(tmp_path):
    statquiz.init(tmp_path, book="Data 8")
    edit(tmp_path / "chapter13.yaml", "# - bootstrap-limits", "- bootstrap-limits")
    out = tmp_path / "quiz"
    statquiz.build(tmp_path / "chapter13.yaml", roster=tmp_path / "roster.csv", out=out)
    assert statquiz.open_quiz(out).paper("001").questions[-1].exercise == "bootstrap-limits"


def test_an_unknown_book_is_refused_with_those_there_are(tmp_path):
    with pytest.raises(statquiz.StatquizError, match="ap, data8, mit, openintro, openstax"):
        statquiz.init(tmp_path, book="Moore")


@pytest.mark.parametrize(
    ("query", "inside", "outside"),
    [
        ("openintro 7.3", "two-groups-test", "measured-twice"),
        ("OpenIntro §7.3", "two-groups-test", "measured-twice"),
        ("Open Intro chapter 7", "measured-twice", "goodness-of-fit"),
        ("openstax 1", "measurement-levels", "two-machines-test"),
        ("AP 3.1", "unbiased-estimators", "share-gap-interval"),
        ("Data 8 13.2", "bootstrap-resample", "median-difference"),
        ("data 8", "benford", "markov-steps"),
        ("MIT L13A", "random-sum", "covariance"),
        ("confidence intervals", "interval-choice", "known-sd-test"),
        ("Confidence Interval", "penguin-interval", "known-sd-test"),
        ("t-tests", "measured-twice", "known-sd-test"),
        ("chi squared", "goodness-of-fit", "anova-table"),
        ("χ² test", "chi-independence", "chi-square-curve"),
        ("hypothesis testing", "two-rates-test", "sample-sd"),
        ("Bayes' theorem", "three-sources", "two-dice"),
        ("standard errors", "se-lead", "sample-sd"),
        ("Markov chains", "absorption", "poisson-process"),
    ],
)
def test_exercises_are_found_as_an_instructor_asks_for_them(query, inside, outside):
    assert {inside, outside} & found(query) == {inside}


def test_a_section_with_no_exercise_finds_none():
    assert found("openintro 77.3") == set()


def test_a_courses_own_exercise_may_name_any_book(tmp_path):
    text = "title: Mine\nparts: {x: {ask: Find it., answer: 1}}\nsections: [Moore 7.2]\n"
    path = put(tmp_path / "exercises" / "own" / "mine.yaml", text)
    assert found("moore 7", tmp_path) == {"mine"}
    edit(path, "Moore 7.2", "7.2")
    with pytest.raises(statquiz.StatquizError, match=r"line 3: `7\.2` is not a section"):
        statquiz.preview(path, out=tmp_path / "page.html")
