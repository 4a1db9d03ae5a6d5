import os
import re
import shutil
import threading
from functools import partial
from http.client import HTTPConnection
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

import statquiz
from classes import BOXES, Course, edit, files_in, put, quiz_of, rows, sheet, student_ids
from statquiz.authoring import library
from statquiz.errors import AuthorError, InputError, LedgerError
from statquiz.files.locks import claimed


def text_of(course, student):
    return course.page(student).read_text(encoding="utf-8")


def shown(course, student):
    """The numbers of boxes and of things in each, as the student reads them."""
    return tuple(map(int, re.search(r"(\d+) boxes of (\d+)", text_of(course, student)).groups()))


def test_the_files_are_those_of_the_manual(course):
    code = course.codes()["001"]
    assert {p.name for p in course.page("001").parent.iterdir()} == {"quiz.html", "answers.txt"}
    assert rows(course.out / "private" / "papers.csv")[0] == {
        "student": "001", "name": "Student 001", "email": "s001@example.edu", "paper": code,
    }  # fmt: skip
    boxes, each = shown(course, "001")
    assert rows(course.out / "private" / "key.csv")[0] == {
        "student": "001", "paper": code, "label": "1a",
        "exercise": "boxes", "part": "total", "answer": str(boxes * each),
    }  # fmt: skip


def test_a_seed_repeats_the_numbers_but_never_the_codes(course, tmp_path):
    twin, unseeded = (Course.make(tmp_path / name, exercises={"boxes": BOXES}) for name in "ab")
    twin.enrol(["003", "001", "002"])
    twin.build()
    unseeded.build(seed=None)
    assert twin.key() == course.key() != unseeded.key()
    assert set(twin.codes().values()).isdisjoint(course.codes().values())


def test_a_late_student_and_a_reordered_roster_leave_every_paper_as_it_was(course):
    before = files_in(course.out / "papers")
    course.enrol(["003", "late", "001", "002"])
    built = course.build(seed=None)
    assert (built.papers, built.added, built.changes) == (4, 1, ())
    assert before.items() < files_in(course.out / "papers").items()
    assert course.grade(course.hand_in()).grades[-1].score == 3


def test_a_student_who_left_the_roster_keeps_their_paper(course):
    codes = course.codes()
    course.enrol(["001", "003"])
    assert "Student 002" in course.build().notes[0]
    assert course.codes() == codes


def test_a_changed_id_is_the_same_student_and_is_noted(course):
    codes = course.codes()
    edit(course.roster, "002,Student", "902,Student")
    assert "(902) had the ID 002" in course.build().notes[0]
    assert course.codes() == {"001": codes["001"], "902": codes["002"], "003": codes["003"]}


def test_a_corrected_formula_keeps_the_papers_and_corrects_the_marks(tmp_path):
    faulty = BOXES.replace("boxes * each", "boxes + each")
    course = Course.make(tmp_path, exercises={"boxes": faulty})
    course.build()
    before = files_in(course.out / "papers")
    (a, b), (c, d) = shown(course, "001"), shown(course, "002")
    course.grade(course.hand_in({"001": {"1a": a * b}, "002": {"1a": c + d}}))
    assert course.scores() == {"001": 0, "002": 2, "003": "missing"}
    edit(course.exercise("boxes"), "boxes + each", "boxes * each")
    assert course.build().changes == ("boxes, part `total`: what is accepted changed on 3 papers",)
    assert files_in(course.out / "papers") == before
    statquiz.grade(course.out)
    assert course.scores() == {"001": 2, "002": 0, "003": "missing"}


def test_picks_and_their_order_survive_a_correction(tmp_path):
    quiz = quiz_of("a", "{pick: 1, from: [b, c], points: 5}") + "shuffle: true\n"
    course = Course.make(tmp_path, quiz, students=12, exercises=dict.fromkeys("abc", BOXES))
    course.build()
    key = rows(course.out / "private" / "key.csv")
    assert {row["exercise"] for row in key if row["label"] == "1a"} == set("abc")
    edit(course.quiz, "points: 5", "points: 7")
    course.build()
    assert rows(course.out / "private" / "key.csv") == key
    course.grade(course.hand_in())
    assert set(course.scores().values()) == {10}


def test_a_new_range_is_only_for_late_students(course):
    key = course.key()
    edit(course.exercise("boxes"), "integer(11, 99)", "integer(200, 300)")
    course.enrol(student_ids(4))
    course.build()
    assert key.items() < course.key().items()
    assert shown(course, "004")[0] >= 200


def test_new_wording_reaches_blank_sheets_and_spares_filled_ones(course):
    key = course.key()
    filled, blank = (course.page(id).with_name("answers.txt") for id in ("001", "002"))
    edit(filled, "1a: ", "1a: 17")
    edit(course.exercise("boxes"), "How many", "In all, how many")
    course.build()
    assert course.key() == key
    assert "In all" in text_of(course, "001")
    assert "In all" in blank.read_text(encoding="utf-8")
    assert "1a: 17" in filled.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("exercise", "boxes + 7", "boxes + 8"),
        ("exercise", "  spare:", "  lost: draw.integer(1, 5)\n  spare:"),
        ("exercise", "  total:", "  sum:"),
        ("exercise", "  more:", "  extra: {ask: How many lids, answer: spare}\n  more:"),
        ("exercise", ", stay: It stays", ""),
        ("quiz", "  - boxes\n", "  - boxes\n  - boxes\n"),
        ("quiz", "title:", "shuffle: true\ntitle:"),
    ],
)
def test_an_edit_that_no_longer_fits_is_refused_and_nothing_is_written(course, file, old, new):
    path = course.quiz if file == "quiz" else course.exercise("boxes")
    before = files_in(course.out)
    edit(path, old, new)
    course.enrol(student_ids(4))
    with pytest.raises(LedgerError, match=rf"{path.name}, line \d+: .* does not fit"):
        course.build()
    assert files_in(course.out) == before


def test_another_seed_is_refused(course):
    with pytest.raises(LedgerError, match="another seed"):
        course.build(seed=2)


def test_a_newer_bank_comes_in_only_when_asked(tmp_path, monkeypatch):
    bank = (tmp_path / "bank").resolve()
    monkeypatch.setattr(library, "BANK", bank)
    source = put(bank / "exercises" / "counting" / "boxes.yaml", BOXES)
    course = Course.make(tmp_path / "course", quiz_of("{pick: 1, topic: counting}"))
    course.build()
    edit(source, "boxes * each", "boxes * each + 1")
    put(source.with_name("crates.yaml"), BOXES.replace("boxes of", "crates of"))
    course.enrol(student_ids(12))

    def surplus():
        numbers = {student: shown(course, student) for student in student_ids(12)}
        return {int(course.key()[id]["1a"]) - a * b for id, (a, b) in numbers.items()}

    built = course.build()
    assert (surplus(), built.changes) == ({0}, ())
    assert "--update-bank" in built.notes[0]
    assert course.build(update_bank=True).notes == ()
    assert surplus() == {1}


def test_the_papers_are_the_same_whatever_the_answers_are(course):
    """If no byte depends on the key, the solution or the feedback, none can give them away."""
    before, key = files_in(course.out / "papers"), course.key()
    exercise = course.exercise("boxes")
    edit(exercise, "boxes * each", "boxes * each + 5\n    mistakes: [{answer: 3, feedback: Ha}]")
    edit(exercise, "answer: rise", "answer: fall")
    edit(exercise, "It stays", "{text: It stays, feedback: No}")
    put(course.folder / "solutions" / "own" / "boxes.md", "It is {{ total }}.")
    course.build()
    assert all(course.key()["001"][label] != answer for label, answer in key["001"].items())
    assert files_in(course.out / "papers") == before


def test_answers_are_never_written_among_the_papers(course):
    among = course.out / "papers" / "more"
    for attempt in (
        lambda: course.build(out=among),
        lambda: course.grade(course.hand_in(), out=among),
        lambda: statquiz.preview(course.quiz, out=among / "page.html"),
    ):
        with pytest.raises(InputError, match="what students get"):
            attempt()
    assert not among.exists()


def test_the_base_url_is_kept_for_late_students(course):
    course.build(base_url="https://example.edu/w1/")
    course.enrol(student_ids(4))
    course.build()
    late = rows(course.out / "private" / "papers.csv")[-1]
    assert late["url"] == f"https://example.edu/w1/{late['paper']}/quiz.html"


def test_versions_are_numbered_and_go_to_whoever_signs_them(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    course.build(versions=2)
    assert course.build(versions=3).added == 1
    assert [row["version"] for row in rows(course.out / "private" / "papers.csv")] == list("123")
    code, answers = course.key(by="paper").popitem()
    put(course.submissions / "a.txt", sheet(code, {"student": "ann", **answers}))
    put(course.submissions / "b.txt", sheet(code, {"student": "bo", "1b": answers["1b"]}))
    put(course.submissions / "c.txt", sheet(code, answers))
    (unsigned,) = course.grade().review
    assert unsigned.source.endswith("c.txt")
    assert course.scores() == {"ann": 3, "bo": 1}


def test_a_quiz_and_a_roster_in_each_other_s_place_are_named(course, tmp_path):
    with pytest.raises(InputError, match="changed places") as raised:
        statquiz.build(course.roster, roster=course.quiz, out=tmp_path / "swapped")
    assert f"Give {course.quiz} first" in str(raised.value)
    assert not (tmp_path / "swapped").exists()


def test_an_authors_error_writes_nothing(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES.replace("* each", "* eech")})
    with pytest.raises(AuthorError, match=r"boxes\.yaml, line 14"):
        course.build()
    assert not course.out.exists()


def test_a_folder_of_the_users_own_papers_is_left_alone(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    put(course.out / "papers" / "draft.tex", "mine")
    with pytest.raises(InputError, match="statquiz did not write it"):
        course.build()
    assert files_in(course.out) == {"papers/draft.tex": b"mine"}


def test_two_commands_do_not_work_in_one_folder_at_once(course):
    with claimed(course.out / "private"), pytest.raises(InputError, match="Another statquiz"):
        course.build()


def test_a_class_too_large_to_hold_gets_the_same_files(tmp_path, monkeypatch):
    course = Course.make(tmp_path)
    course.build()
    held = {path: path.read_bytes() for path in course.out.glob("papers/*/*")}
    key = course.key()
    shutil.rmtree(course.out / "papers")
    course.build()  # Issued papers are read back from the ledger, as a large class is.
    assert {path: path.read_bytes() for path in course.out.glob("papers/*/*")} == held
    monkeypatch.setattr("statquiz.commands.build_quiz._MOST_HELD", 2)
    shutil.rmtree(course.out)
    course.build()
    assert (course.key(), len(list(course.out.glob("papers/*/*")))) == (key, len(held))


def test_the_same_reissue_twice_changes_nothing_and_a_second_is_asked_for(course):
    course.build(reissue="001")
    codes = course.codes()
    course.grade(course.hand_in())
    course.enrol(student_ids(4))
    assert "--make-up 2" in course.build(reissue="001").notes[0]
    assert course.grade().grades[0].score == 3
    assert course.codes()["001"] == codes["001"]
    assert [course.build(reissue="001", make_up=2).added for _ in range(2)] == [1, 0]
    assert course.codes()["001"] != codes["001"]


@pytest.mark.parametrize(
    "options",
    [
        "{rise: It falls, fall: It rises,",
        "{rise: It falls., fall: It rises.,",
        "{rise: Less, fall: More of them,",
    ],
)
def test_options_that_trade_their_words_and_the_key_are_refused(course, options):
    edit(course.exercise("boxes"), "{rise: It rises, fall: It falls,", options)
    edit(course.exercise("boxes"), "answer: rise", "answer: fall")
    with pytest.raises(LedgerError, match=r"boxes.yaml, line \d+: The option"):
        course.build()


def test_an_option_may_be_reworded(course):
    edit(course.exercise("boxes"), "It rises", "It goes up")
    assert course.build().changes == ("boxes, part `more`: the wording changed on 3 papers",)


def test_the_same_seed_gives_other_numbers_in_another_quiz(course, tmp_path):
    exam = Course.make(
        tmp_path / "exam", "title: Exam\nquestions: [boxes]", exercises={"boxes": BOXES}
    )
    exam.build()
    assert all(shown(exam, id) != shown(course, id) for id in course.codes())
    assert exam.build(seed=1).added == 0


def test_a_host_that_lists_folders_shows_no_paper(course):
    handler = partial(SimpleHTTPRequestHandler, directory=course.out / "papers")
    with HTTPServer(("127.0.0.1", 0), handler) as host:
        threading.Thread(target=host.handle_request).start()
        client = HTTPConnection(*host.server_address)
        client.request("GET", "/")
        page = client.getresponse().read().decode()
    assert "link that your instructor sent" in page
    assert not any(code in page for code in course.codes().values())


def test_a_new_title_is_not_reported_as_a_change_to_a_figure(tmp_path):
    course = Course.make(tmp_path, quiz_of("histogram-counts", "quartiles"), students=1)
    course.build()
    edit(course.quiz, "Week 1", "Week one")
    assert course.build().changes == ("the title or the instructions changed on 1 paper",)


def test_a_new_convention_is_reported_only_where_it_moves_an_answer(tmp_path):
    course = Course.make(tmp_path, quiz_of("poll-interval"), students=12)
    course.build()
    at_95 = sum("95%" in text_of(course, each) for each in course.codes())
    assert 1 < at_95 < 12
    put(course.quiz, f"{course.quiz.read_text()}\nconventions: {{z95: 2}}\n")
    said = f"poll-interval, part `ci`: what is accepted changed on {at_95} papers"
    assert said in course.build().changes


def test_a_convention_that_the_papers_state_can_be_added_to_but_not_replaced(tmp_path):
    course = Course.make(tmp_path, quiz_of("sample-sd"), students=1)
    course.build()
    assert "divide by n − 1" in text_of(course, "001")
    course.grade(course.hand_in({"001": course.key()["001"]}))
    full = course.scores()
    put(course.quiz, f"{course.quiz.read_text()}\nconventions: {{sd_divisor: n}}\n")
    with pytest.raises(LedgerError, match=r"(?s)quiz.yaml.*n − 1.*`sd_divisor: \[n-1, n\]`"):
        course.build()
    edit(course.quiz, "sd_divisor: n", "sd_divisor: [n-1, n]")
    course.build()
    course.grade([])
    assert course.scores() == full == {"001": statquiz.open_quiz(course.out).paper("001").points}
    edit(course.quiz, "[n-1, n]", "n")
    with pytest.raises(LedgerError, match="Issued papers say"):
        course.build()


@pytest.mark.parametrize("formats", ["html", "html,pdf"])
def test_a_late_student_spares_the_files_of_the_others(course, formats):
    course.build(formats=formats)
    papers = course.out / "papers"
    before = {name: (papers / name).stat().st_mtime_ns for name in files_in(papers)}
    course.enrol(["003", "late", "001", "002"])
    course.build()
    assert all((papers / name).stat().st_mtime_ns == time for name, time in before.items())
    tables = [course.out / "private" / name for name in ("key.csv", "papers.csv", "print.pdf")]
    spared = {path: path.read_bytes() for path in tables if path.exists()}
    course.build()  # With nobody to add, everything is written again from the ledger.
    assert spared == {path: path.read_bytes() for path in spared}


@pytest.mark.parametrize("harm", ["deleted", "edited", "key", "cut short", "renamed"])
def test_a_late_student_still_mends_what_is_not_as_it_was_built(course, harm):
    page, private, key = course.page("001"), course.out / "private", course.key()
    for path in course.out.rglob("*"):  # The build is long past, even by a coarse clock.
        os.utime(path, (1e9, 1e9))
    course.enrol(["003", "late", "001", "002"])
    if harm == "renamed":
        edit(course.roster, "Student 001", "Student 001 Junior")
    elif harm == "key":
        edit(private / "key.csv", "1a", "Jan-01")
    elif harm == "deleted":
        page.unlink()
    else:
        page.write_text("damaged")
    if harm == "cut short":
        (private / "papers.csv").unlink()
    course.build()
    assert ("Student 001 Junior" if harm == "renamed" else "Student 001") in text_of(course, "001")
    assert key.items() < course.key().items()
