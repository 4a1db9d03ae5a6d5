"""Each cause of a held score has choices that settle it, score what they say, and can be undone."""

import re
from datetime import timedelta

import pytest

import statquiz
from classes import archive, cells, put, sheet
from review_queue import ANN, BOB, CY, ROSTER, queue_of
from sites import DUE, TIMES
from statquiz.causes import Why
from statquiz.execution.job import NotRun
from statquiz.files.times import utc_now
from statquiz.grading.decisions import take_in
from statquiz.render.desk_sentences import for_desk
from statquiz.storage.desk import Decided, Kind
from statquiz.storage.drafts import Draft
from statquiz.submissions.systems.gradescope import REFUSED_KEY
from terms import SUMS, earning

CANVAS = "Student,ID,SIS User ID\nAnn Lee,71,1001\nBob Roy,72,2002\nCy Poe,73,3003\n"
TEAMS = "id,name,groups\n1001,Ann Lee,Red\n2002,Bob Roy,Red\n3003,Cy Poe,Blue\n"
ANNS, BOBS = "It is the work of Ann Lee (1001)", "It is the work of Bob Roy (2002)"
HERE, NOT_HERE = "It is for this quiz: count it", "It is not: withdraw it"
NOBODYS = "It is nobody's work on this quiz: withdraw it"
CASES = []


def case(why, choices, settings="", **options):
    """`choices` has, by the words of each button, the scores that it must leave."""

    def add(arrange):
        CASES.append(pytest.param(arrange, why, choices, settings, options, id=arrange.__name__))
        return arrange

    return add


def answers(q, student, score):
    return earning(score, q.quiz.key()[student])


def bare(q, student, score):
    """A sheet with no paper code."""
    return q.quiz.sheet_for(student, score).partition("\n")[2]


def table(q, *rows):
    lines = (f"{start},{','.join(each.values())}\n" for start, each in rows)
    q.give({"form.csv": "id,name,1a,1b,1c,1d\n" + "".join(lines)})


def download(q, files):
    q.quiz.grade(archive(q.term.folder / "download.zip", files), jobs=1)


def mark(q, label, **value):
    code = q.quiz.codes()[ANN]
    q.room.record.desk.add("Jo", [Decided(Kind.MARK, code, code, label, value)])


def from_gradescope(q, email, more=""):
    senders = f"  :submitters:\n  - :name: A\n    :email: {email}\n"
    listing = f"submission_1:\n{senders}  :created_at: 2021-03-01 10:00:00 Z\n{more}"
    own = q.quiz.sheet_for(ANN, 6)
    download(q, {"x/submission_metadata.yml": listing, "x/submission_1/answers.txt": own})


@case(Why.TWO_STUDENTS, {ANNS: {ANN: 6}, BOBS: {BOB: 0}, "Withdraw it": {}})
def two_students(q):
    table(q, (f"{BOB},Ann Lee", answers(q, ANN, 6)))


@case(
    Why.NOT_TYPED_IN,
    {"Full marks for 1e": {ANN: 11}, "No marks for 1e": {ANN: 6}},
    files={"exercises/own/sums.yaml": SUMS + "  why: {kind: text, ask: Why so., points: 5}\n"},
)
def essay_left_on_the_paper(q):
    table(q, (f"{ANN},Ann Lee", answers(q, ANN, 6)))


@case(Why.OTHER_NAME, {ANNS: {ANN: 6}, "Withdraw it": {}})
def other_name(q):
    table(q, (f"{ANN},Zed Quux", answers(q, ANN, 6)))


@case(Why.UNKNOWN_SENDER, {ANNS: {ANN: 6}, "Withdraw it": {}})
def unknown_sender(q):
    from_gradescope(q, "stranger@example.edu")


@case(
    Why.SEVERAL_SENDERS,
    {ANNS: {ANN: 6}, BOBS: {BOB: 0}, "Withdraw it": {}},
    roster=TEAMS,
)
def several_senders(q):
    download(q, {"Red_7_assignsubmission_file/a.txt": bare(q, ANN, 6)})


@case(Why.OTHERS_PAPER, {ANNS: {ANN: 0}, BOBS: {BOB: 6}, "Withdraw it": {}}, roster=CANVAS)
def a_classmates_sheet(q):
    download(q, {"leeann_71_901_answers.txt": q.quiz.sheet_for(BOB, 6)})


@case(Why.SAVED_OVER, {BOBS: {ANN: 10, BOB: 0}, "Withdraw it": {ANN: 10}})
def saved_over(q):
    for id in (BOB, ANN):
        q.give({"a.txt": f"student: {id}\n{bare(q, ANN, 10)}"})


@case(Why.UNKNOWN_STUDENT, {ANNS: {ANN: 6}, NOBODYS: {}})
def mistyped_id(q):
    q.give({"a.txt": f"student: 10011\n{bare(q, ANN, 6)}"})


@case(Why.NOBODY_NAMED, {NOBODYS: {}})
def nobody_named(q):
    q.give({"a.txt": bare(q, ANN, 6)})


@case(Why.PDF, {NOBODYS: {}})
def nobodys_scan(q):
    q.give({"scan.pdf": "%PDF-1.4"})


@case(Why.PDF, {"Withdraw it": {ANN: 6}})
def later_scan(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 6)})
    q.give({f"{ANN}.pdf": "%PDF-1.4"})


@case(Why.OTHER_QUIZ, {HERE: {ANN: 6}, NOT_HERE: {}})
def other_quiz(q):
    q.give({f"{ANN}.txt": sheet(other_code(q), answers(q, ANN, 6))})


def other_code(q):
    return re.sub(r"\w", "7", q.quiz.codes()[ANN])


@case(Why.OTHER_QUIZS_DOWNLOAD, {HERE: {ANN: 6}, NOT_HERE: {}})
def among_another_quizs(q):
    others = {f"{id}.txt": sheet(other_code(q), {"1a": id}) for id in (BOB, CY)}
    download(q, {f"{ANN}.txt": bare(q, ANN, 6), **others})
    q.quiz.grade([], withdraw=[f"*{name}" for name in others], jobs=1)


@case(Why.OTHER_PARTS, {HERE: {ANN: 6}, NOT_HERE: {}})
def other_parts(q):
    q.give({f"{ANN}.txt": bare(q, ANN, 6) + "2a: 1\n2b: 2\n"})


@case(
    Why.EMPTY_ROW,
    {"They sat the quiz: count the empty row": {ANN: 0}, "They were absent: withdraw it": {}},
)
def empty_row(q):
    table(q, (f"{ANN},Ann Lee", dict.fromkeys("abcd", "")))


@case(Why.OLD_PAPER, {"Withdraw it": {}})
def old_paper(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 6)})
    make_up(q)


def make_up(q):
    statquiz.build(q.quiz.quiz, out=q.quiz.out, reissue=[ANN], jobs=1)


@case(
    Why.WHICH_PAPER, {"It answers the make-up: count it": {ANN: 6}, "It does not: withdraw it": {}}
)
def which_paper(q):
    make_up(q)
    q.give({f"{ANN}.txt": bare(q, ANN, 6)})


TEAM = {
    "Give the 6 points that Ann Lee (1001) has": {ANN: 6, BOB: 6},
    "They had no part in it: give 0": {ANN: 6, BOB: 0},
}


@case(Why.TEAMMATE, TEAM, roster=TEAMS)
@case(Why.MAYBE_TEAMMATE, TEAM, roster=ROSTER.partition("3003")[0])
def teammate(q):
    download(q, {"Red_7_assignsubmission_file/a.txt": q.quiz.sheet_for(ANN, 6)})


@case(Why.OVER_THE_LIMIT, {"Count it": {ANN: 6}, "Withdraw it": {}})
def over_the_limit(q):
    from_gradescope(q, "ann@example.edu", f"  :results: {{extra_data: {{{REFUSED_KEY}: true}}}}\n")


@case(Why.CONFLICT, {"Count A": {ANN: 3}, "Count B": {ANN: 8}})
def two_sheets(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 3), "b.txt": q.quiz.sheet_for(ANN, 8)})


@case(Why.FAR_FEWER, {"Count A": {ANN: 1}, "Count B": {ANN: 8}})
def far_fewer(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 8)})
    q.give({"b.txt": sheet(q.quiz.codes()[ANN], {"1a": q.quiz.key()[ANN]["1a"]})})


@case(Why.DRAFT_UNDATED, {"Count the draft": {ANN: 6}, "Leave the draft out": {}}, TIMES)
def undated_draft(q):
    q.room.record.save_draft(q.quiz.codes()[ANN], Draft(answers(q, ANN, 6), None, False))
    q.site.now = DUE + timedelta(days=1)


@case(Why.AFTER_SOLUTIONS, {"Count it": {ANN: 6}, "Withdraw it": {}})
def after_the_solutions_were_sent(q):
    q.room.record.publishing.save_solutions_sent(q.quiz.codes()[ANN], utc_now())
    q.give({"a.txt": q.quiz.sheet_for(ANN, 6)})


@case(
    Why.AFTER_SOLUTION,
    {"Count it": {ANN: 6}, "Withdraw it": {ANN: 1}},
    TIMES + "retry: fresh\nreveal: instant\n",
)
def homework_after_publishing(q):
    q.site.post(ANN, "one/question/1/1/draft", answers(q, ANN, 1))
    q.site.now = DUE + timedelta(days=1)
    q.site.press("one", "publish")
    q.site.get(ANN, "one/feedback")
    q.give({"a.txt": q.quiz.sheet_for(ANN, 6)})


@case(
    Why.LATENESS_UNKNOWN,
    {"Take nothing off": {ANN: 8}, "It is 1 day late": {ANN: 7}},
    TIMES + "late: {per_day: 0.1, days: 3}\n",
    roster=CANVAS,
)
def flagged_late(q):
    download(q, {"leeann_LATE_71_901_answers.txt": q.quiz.sheet_for(ANN, 8)})


@case(
    Why.MAY_BE_THE_LATE_ONE,
    {"Count it": {ANN: 8}, "Withdraw it": {ANN: 6 - 2}},
    TIMES + "late: {per_day: 0.1, days: 3}\n",
)
def a_second_file_after_days_late(q):
    def charge(days):
        late = Decided(Kind.ALLOWANCE, q.quiz.codes()[ANN], "", "days_late", {"cell": days})
        q.room.record.desk.add("Jo", [late])

    q.give({"a.txt": q.quiz.sheet_for(ANN, 8)})
    charge("1")
    q.give({"b.txt": q.quiz.sheet_for(ANN, 6)})
    charge("0")
    charge("2")


FIXED = {"exercises/own/sums.yaml": SUMS.replace("answer: b * b", "answer: 25")}
NO_ANSWER = "It gives no one answer: no marks"


@case(
    Why.MAY_BE_RIGHT,
    {"Read it as 24": {ANN: 3}, "Read it as 25": {ANN: 7}, NO_ANSWER: {ANN: 3}},
    TIMES,
    files=FIXED,
)
def two_numbers(q):
    q.site.submit(ANN, "one", answers(q, ANN, 3) | {"1d": " 24 or 25 ", "confirmed": "yes"})


@case(
    Why.MAY_BE_RIGHT,
    {"Read it as 1/4": {ANN: 7}, "Read it as 4/1": {ANN: 3}, NO_ANSWER: {ANN: 3}},
    files={
        "exercises/own/sums.yaml": SUMS.replace(
            "count, ask: Square the second., answer: b * b", "number, ask: A quarter., answer: 0.25"
        )
    },
)
def a_date(q):
    table(q, (f"{ANN},Ann Lee", answers(q, ANN, 3) | {"1d": "4-Jan"}))


@case(
    Why.UNMARKED,
    {"Full marks for 1e": {ANN: 5}, "No marks for 1e": {ANN: 3}},
    files={
        "exercises/own/sums.yaml": SUMS
        + "  term: {kind: word, ask: Name it., answer: \"['product']\", points: 2}\n"
    },
)
def a_misspelt_word(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 3) + "1e: prodcut\n"})


@case(
    Why.OVERRIDE_OUTDATED,
    {"Keep the mark: 1 point": {ANN: 4}, "Take the mark away, and go by the work": {ANN: 7}},
)
def a_mark_for_another_answer(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 3)})
    mark(q, "1d", score=1)
    q.give({"b.txt": q.quiz.sheet_for(ANN, 7)})


@case(Why.OVERRIDE_OUTDATED, {"Keep all the marks as they are": {ANN: 4}})
def a_row_for_another_answer(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 3)})
    q.quiz.rule(f"student,label,score\n{ANN},1d,1\n")
    q.give({"b.txt": q.quiz.sheet_for(ANN, 7)})
    assert "private/overrides.csv gives this mark: 1 point." in q.open().text


@case(
    Why.TOTAL_OUTDATED,
    {"Keep the total: 5 points": {ANN: 5}, "Take the total away, and go by the work": {ANN: 7}},
)
def work_after_a_total(q):
    q.give({"a.txt": q.quiz.sheet_for(ANN, 3)})
    mark(q, "total", score=5)
    q.give({"b.txt": q.quiz.sheet_for(ANN, 7)})


@case(Why.NOTHING_TO_KEEP, {"Take the total away, and go by the work": {}})
def nothing_to_keep(q):
    mark(q, "total", keeps_marks=True)


@case(Why.MARKED_IN_PART, {"No marks for the rest": {ANN: 2}, "Take those marks away": {}})
def marked_in_part(q):
    mark(q, "1d", score=2)


def script(q, score):
    return "\n".join(cells(q.quiz.codes()[ANN], answers(q, ANN, score)))


def check_choices(q, why, choices):
    held, results = q.scores(), (q.room.marked(c, q.site.now)[0].result for c in q.room.cases())
    causes = [each.cause for result in results for each in result.holds]
    cause = (causes or [each.doubt for each in q.room.state.sorted.unowned])[0]
    assert cause.why is why
    said = q.open().choices()
    assert list(said) == list(choices)
    assert " ".join(for_desk(cause).split()) in q.text
    assert not re.search(r"--[a-z]|`|statquiz ", q.text)
    for words, expected in choices.items():
        q.press(words)
        assert (words, q.scores()) == (words, expected)
        assert "Nothing waits for review" in q.text
        promised = {float(each) for each in re.findall(r"scores ([\d.]+)", said[words])}
        changed = {score for id, score in expected.items() if held.get(id) != score}
        assert promised == changed
        assert q.press("Undo").choices() == said
        assert q.scores() == held


@pytest.mark.parametrize(("arrange", "why", "choices", "settings", "options"), CASES)
def test_each_choice_settles_it(tmp_path, arrange, why, choices, settings, options):
    with queue_of(tmp_path, settings, **options) as q:
        arrange(q)
        check_choices(q, why, choices)


def test_a_sheet_and_its_script_differ(tmp_path, isolation):
    with queue_of(tmp_path) as q:
        q.give({"a.txt": q.quiz.sheet_for(ANN, 3), "a.py": script(q, 8)})
        check_choices(q, Why.SHEET_AND_CODE_DIFFER, {"Count A": {ANN: 3}, "Count B": {ANN: 8}})


def never_run(q, monkeypatch, cause):
    def refuse(job):
        raise NotRun(cause)

    monkeypatch.setattr(q.room.code_queue, "recall", refuse)


@pytest.mark.parametrize(
    "cause", [Why.NO_PACKAGE("pandas", "pandas"), Why.CODE_TOO_SLOW(30)], ids=lambda c: c.why.value
)
def test_code_that_cannot_be_run_beside_a_sheet(tmp_path, monkeypatch, cause):
    with queue_of(tmp_path) as q:
        put(q.term.inbox / "a.txt", q.quiz.sheet_for(ANN, 3))
        take_in(q.room.state, [put(q.term.inbox / "a.py", script(q, 8)).parent])
        never_run(q, monkeypatch, cause)
        check_choices(q, cause.why, {"Withdraw the code, and go by the sheet": {ANN: 3}})


def test_code_that_cannot_be_run_is_marked_by_hand(tmp_path, monkeypatch):
    with queue_of(tmp_path) as q:
        take_in(q.room.state, [put(tmp_path / "a.py", script(q, 8))])
        never_run(q, monkeypatch, Why.NO_ISOLATION())
        assert "cannot isolate code" in q.open().text
        assert "answers['1a']" in q.text
        q.press("Full marks for 1a").press("No marks for 1b").press("Give that", text="1,5")
        check_choices(
            q, Why.NO_ISOLATION, {"Full marks for 1d": {ANN: 6.5}, "No marks for 1d": {ANN: 2.5}}
        )


def test_in_a_hall_one_id_is_on_two_versions(tmp_path):
    with queue_of(tmp_path, others={"two": ""}, files={"course.yaml": HALL}) as q:
        (first, one), (second, two) = q.quiz.key(by="paper").items()
        sheets = {"a.txt": sheet(first, earning(3, one)), "b.txt": sheet(second, earning(8, two))}
        for name, text in sheets.items():
            q.give({name: f"student: {ANN}\n{text}"})
        check_choices(q, Why.TWO_VERSIONS, {"Count A": {ANN: 8}, "Count B": {ANN: 3}})
        assert q.press("Count it for them", text="Bob Roy").scores() == {ANN: 3, BOB: 8}
        q.give({f"{CY}.txt": "1a: 5\n1b: 6\n"})
        assert "add a corrected sheet" in q.open().text
        assert q.press("Set the total", text="4").scores() == {ANN: 3, BOB: 8, CY: 4}


HALL = """\
title: STAT 101
roster: roster.csv
quizzes:
  one: {file: one.yaml, versions: 2}
  two: {file: two.yaml}
"""


def test_a_file_for_no_known_quiz_leaves_the_others_once_it_counts_in_one(tmp_path):
    with queue_of(tmp_path, others={"two": ""}) as q:
        for name in ("one", "two"):
            put(q.term.inbox / f"{name}.txt", q.term[name].sheet_for(BOB, 1))
        q.term.grade(put(q.term.inbox / f"{ANN}.txt", bare(q, ANN, 6)).parent)
        assert "1 of 2 · Quiz one" in q.open("-/review/").text
        assert "Nothing waits for review" in q.press(HERE).text
        q.term.grade()
        assert (q.quiz.scores()[ANN], q.term["two"].scores()[ANN]) == (6, "missing")


def test_the_order_of_the_readings_owes_nothing_to_the_key(tmp_path):
    with queue_of(tmp_path, files=FIXED) as q:
        typed = {ANN: "25 or 24", BOB: "24 or 25"}
        table(q, *((f"{id},", answers(q, id, 3) | {"1d": text}) for id, text in typed.items()))
        assert next(iter(q.open().choices())) == "Read it as 25"
        assert next(iter(q.press("Read it as 25").choices())) == "Read it as 24"


def test_each_attempts_answer_keeps_its_own_reading(tmp_path):
    with queue_of(tmp_path, "counts: best\n", files=FIXED) as q:
        for name, typed in (("a.txt", "24 or 25"), ("b.txt", "23 or 25")):
            q.give({name: sheet(q.quiz.codes()[ANN], answers(q, ANN, 3) | {"1d": typed})})
        assert q.open().press("Read it as 23").press("Read it as 24").scores() == {ANN: 3}


def test_a_choice_says_what_score_it_would_take_away(tmp_path):
    with queue_of(tmp_path) as q:
        q.give({"a.txt": q.quiz.sheet_for(ANN, 10)})
        q.give({"b.txt": f"student: 10011\n{bare(q, BOB, 6)}"})
        assert q.open().choices()[ANNS] == "Ann Lee (1001): scores 0 of 10, in place of 10"


def test_days_late_are_typed(tmp_path):
    with queue_of(tmp_path, TIMES + "late: {per_day: 0.1, days: 3}\n", roster=CANVAS) as q:
        flagged_late(q)
        assert "soon is not a number of days" in q.open().press("Save the days", text="soon").text
        assert q.press("Save the days", text="3").scores() == {ANN: 5}
