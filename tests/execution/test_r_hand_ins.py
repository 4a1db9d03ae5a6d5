"""Work in R, from the file that is handed in to the marks. It never gets a zero by our fault."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from classes import BOOT_SE, SPREAD, Course, archive, put, quiz_of, rows
from languages import PYTHON, R_BOOT_SE, VALUES, R, available, r_markdown, r_notebook
from r_programs import need_r, run_r
from sites import TIMES, serving

LOAD = "x <- read.csv('q1_x.csv')$x"
TOTAL, MOST = R.answer("1a", "sum(x)"), R.answer("1b", "max(x)")


def built(folder, language="r", **exercises):
    quiz = quiz_of(*exercises) + f"language: {language}\n"
    made = Course.make(folder, quiz, exercises=exercises, students=1)
    made.build(formats="html,rmd")
    return made


@pytest.fixture
def course(tmp_path, isolation):
    available(R)
    return built(tmp_path, values=VALUES)


def head(course):
    return R.cells(course.codes()["001"], {})[0]


def graded(course, *chunks):
    if chunks:
        put(course.submissions / "quiz.Rmd", r_markdown([head(course), *chunks]))
    review = course.grade().review
    return course.scores()["001"], " ".join(each.cause for each in review if each.holds)


@pytest.mark.parametrize(
    "chunks",
    [
        [LOAD, TOTAL, ("eval=FALSE", f"x <- 0\n{TOTAL}\nrepeat {{}}"), MOST],
        [LOAD, "#| eval: false\nx <- 0", TOTAL, MOST],
        [LOAD, TOTAL, ("try, eval = F, echo = TRUE", f"{MOST}\nanswers$`1a` <- 0")],
        [("eval=FALSE", LOAD), TOTAL, MOST],
        ["x <- q1_x$x", TOTAL, MOST],
    ],
    ids=["eval=FALSE", "Quarto", "answer in it", "data in it", "Import Dataset"],
)
def test_what_was_or_was_not_run_by_hand_costs_nothing(course, chunks):
    assert graded(course, *chunks) == (3, "")
    assert rows(course.results / "review.csv") == []


def test_the_issued_document_is_marked_beside_all_that_knitting_makes(tmp_path, isolation):
    need_r("rmarkdown")
    course = built(tmp_path, values=VALUES, spread=SPREAD)
    text = course.page("001").with_name("quiz.Rmd").read_text("utf-8")
    for label, code in (("1a", "sum(q1_x)"), ("1b", "max(q1_x)")):
        text = text.replace(f'[["{label}"]] <- NA', f'[["{label}"]] <- {code}')
    text = text.replace("boot_se <- function", f"{R_BOOT_SE}outline <- function")
    own = put(course.submissions / "zoe" / "quiz.Rmd", text.replace("\n", "\r\n")).parent
    run_r("rmarkdown::render('quiz.Rmd', c('html_document', 'word_document', 'md_document'))", own)
    assert graded(course) == (4, "")
    fates = {Path(r["file"]).name: r["fate"] for r in rows(course.results / "files.csv")}
    assert (fates["answers.txt"], fates["quiz.Rmd"]) == ("marked", "marked")
    assert rows(course.results / "review.csv") == []


def test_a_knitted_page_alone_is_held(course):
    put(course.submissions / "x", "")
    page = '<html><body><p>1a: Add them.</p><pre class="r"><code>sum(x)</code></pre></body></html>'
    course.grade(archive(course.folder / "a.zip", {"student001_501_990001_quiz.html": page}))
    score, cause = graded(course)
    assert (score, "knitted" in cause) == ("review", True)


def test_a_document_whose_answers_are_only_printed_is_held(course):
    score, cause = graded(course, LOAD, "sum(x)", "max(x)")
    assert (score, "puts nothing in `answers`" in cause) == ("review", True)
    course.hand_in({"001": {"1a": course.key()["001"]["1a"]}})
    assert graded(course) == (2, "")


def test_an_untouched_document_is_a_blank_sheet_and_needs_no_r(course, monkeypatch):
    course.grade(course.hand_in())
    monkeypatch.setenv("PATH", os.devnull)
    course.grade(course.page("001").with_name("quiz.Rmd"))
    assert course.scores() == {"001": 3}


def test_a_file_and_a_script_that_come_with_it_are_there(course):
    put(course.submissions / "mine.R", f"load_it <- function() {{ {LOAD}; x * scan('one.txt') }}")
    put(course.submissions / "one.txt", "1")
    assert graded(course, "source('C:/Users/zoe/mine.R')", "x <- load_it()", TOTAL, MOST) == (3, "")


@pytest.mark.parametrize(
    ("chunks", "words"),
    [
        (["library(not.here)", LOAD], '`install.packages("not.here")`'),
        (["if (!require(nothere)) install.packages('nothere')", "x <- tidy(1)"], "`nothere`"),
        (["x <- 1:3", "x <- read.csv('gone.csv')", "x <- x + 0"], "cannot open"),
        (["load('mine.RData')"], "cannot open"),
        (["x <- from_a_newer_r(1)"], "from_a_newer_r"),
        (["x <- numeric(1e10)"], "too much memory"),
    ],
    ids=["library", "require", "stale value", "workspace", "version", "memory"],
)
def test_a_failure_that_may_be_ours_holds_the_score(course, chunks, words):
    score, cause = graded(course, *chunks, TOTAL, R.answer("1b", "max(x) + 1"))
    assert (score, words in cause) == ("review", True), cause


def test_a_failure_that_no_answer_rests_on_or_the_students_own_holds_nobody(course):
    chunks = ["library(not.here)", LOAD, TOTAL, R.answer("1b", 5), "not.here::draw(x)", "1 +* 2"]
    assert graded(course, "stop('no')", R.answer("1b", "z"), *chunks[1:]) == (2, "")
    assert graded(course, *chunks) == (2, "")


def test_without_r_the_score_is_held_until_there_is_one(course, monkeypatch, tmp_path):
    with monkeypatch.context() as machine:
        machine.setattr("statquiz.execution.r_installation.find_rscript", lambda: None)
        assert "R is not installed" in course.build().notes[0]
        score, cause = graded(course, LOAD, TOTAL, MOST)
        assert (score, "R is not installed" in cause) == ("review", True)
        broken = put(tmp_path / "Rscript", "#!/bin/sh\necho 'libR.so is gone' >&2; exit 1")
        broken.chmod(0o755)
        machine.setattr("statquiz.execution.r_installation.find_rscript", lambda: str(broken))
        assert "libR.so is gone" in graded(course)[1]
    assert graded(course) == (3, "")


def test_the_instructors_library_is_used_and_nothing_else_of_their_home(
    course, bubblewrap, tmp_path, monkeypatch
):
    home = tmp_path / "home"
    put(home / ".Renviron", f"R_LIBS_USER={home}\nTOKEN=1\n")
    put(home / "key.csv", "0.51")
    monkeypatch.setenv("HOME", str(home))
    seen = f"length(dir({str(home)!r}, all.files = TRUE, no.. = TRUE)) + nchar(Sys.getenv('TOKEN'))"
    chunks = [
        "library(adder)",
        LOAD,
        R.answer("1a", "add(x)"),
        R.answer("1b", f"max(x) * ({seen})"),
    ]
    assert graded(course, *chunks)[0] == "review"
    put(tmp_path / "adder" / "DESCRIPTION", "Package: adder\nVersion: 1.0\n")
    put(tmp_path / "adder" / "NAMESPACE", "export(add)\n")
    put(tmp_path / "adder" / "R" / "add.R", "add <- function(x) sum(x)\n")
    install = [shutil.which("R"), "CMD", "INSTALL", "--no-test-load", "--no-byte-compile"]
    subprocess.run([*install, "-l", home, tmp_path / "adder"], check=True, capture_output=True)
    assert graded(course) == (3, "")


@pytest.mark.parametrize(("quiz", "work"), [(PYTHON, R), (R, PYTHON)], ids=["R", "Python"])
def test_a_documents_language_is_its_own(tmp_path, isolation, quiz, work):
    available(R)
    course = built(tmp_path, quiz.name, values=VALUES, spread=SPREAD)
    answers = {label: text for label, text in course.key()["001"].items() if label != "2a"}
    cells = [*work.cells(course.codes()["001"], answers), work.boot_se]
    python = r_markdown(cells).replace("{r ", "{python ")
    put(course.submissions / work.pick("a.qmd", "a.ipynb"), work.pick(python, r_notebook(cells)))
    assert graded(course) == (4, "")


@pytest.mark.parametrize(
    ("function", "verdict", "words"),
    [
        (R_BOOT_SE, "correct", ""),
        ("\\(d, r) sd(replicate(r, mean(sample(d, replace = TRUE))))", "correct", ""),
        (BOOT_SE, "correct", ""),
        (R_BOOT_SE.replace("TRUE", "FALSE"), "wrong", "0 of"),
        (R_BOOT_SE.replace("sd(means)", "cat(sd(means))"), "unreadable", "returned nothing"),
        (R_BOOT_SE.replace("TRUE)", "TRUE"), "unreadable", "Line 3 failed. Error: unexpected"),
        (R_BOOT_SE.replace("sd(", "ds("), "unreadable", "`ds` is not there"),
        (f"library(not.here)\n{R_BOOT_SE}".replace("sd(", "ds("), "not_run", ""),
        (f"library(tools)\n{R_BOOT_SE}".replace("sd(", "newly_added("), "not_run", ""),
        ("12.5", "unreadable", "Begin `boot_se <- function(data, reps) {`"),
    ],
    ids=[
        "named",
        "unnamed",
        "Python",
        "wrong",
        "printed",
        "bracket",
        "typo",
        "package",
        "version",
        "number",
    ],
)
def test_a_function_on_the_sheet_is_run(tmp_path, isolation, function, verdict, words):
    course = built(tmp_path, available(R).name, spread=SPREAD)
    course.grade(course.hand_in({"001": {"1a": f"```{{r}}\n{function}\n```"}}))
    (row,) = rows(course.results / "parts.csv")
    assert (row["verdict"], words in row["feedback"]) == (verdict, True), row["feedback"]


def test_a_function_that_is_typed_online_is_checked_and_marked(tmp_path, isolation):
    quiz = f"{quiz_of('spread')}{TIMES}language: {available(R).name}\nreveal: instant\n"
    course = Course.make(tmp_path, quiz, exercises={"spread": SPREAD}, students=1)
    course.build()
    with serving(course) as site:
        site.draft("001", {"1a": R_BOOT_SE.replace("TRUE)", "TRUE")})
        assert "R cannot read line 2" in site.get("001").text
        assert "Correct (" in site.submit("001", {"1a": f"```{{r}}\n{R_BOOT_SE}```"}).text
