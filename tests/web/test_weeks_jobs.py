"""The bank, the files and the front page of the instructor's desk."""

import csv
import io
import queue
import socket
import threading
import webbrowser
import zipfile
from datetime import timedelta
from types import SimpleNamespace
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

import pytest
import waitress
from bs4 import BeautifulSoup

import statquiz
from accessibility import violations
from classes import edit, put, rows, zipped
from sites import DUE, TIMES, listening, refusal, serving
from statquiz.commands.list import list_exercises
from statquiz.errors import InputError
from statquiz.web import connections
from statquiz.web.instructor import jobs, uploads
from statquiz.web.warming import WARMER
from terms import SUMS, Term, serving_course, words

IN_A_PROCESS = jobs._in_a_process
ROSTER = "id,name,email,section\n" + "".join(
    f"{id},Student {id},s{id}@example.edu,A\n" for id in ("001", "003", "004")
)


@pytest.fixture
def site(tmp_path, quick_jobs):
    """A course of two quizzes. Only `one` is released."""
    quizzes = {"one": f"# Ours\n{TIMES}", "two": ""}
    term = Term.make(tmp_path / "course", quizzes, groups={"work: 1": ["one", "two"]})
    term.build()
    with serving_course(term) as site:
        yield site
        site.app.extensions[jobs.JOBS].close()


def send(site, page, form=None, **files):
    """Post a form, with files by their names, and give the page that its job ends in."""
    client, address = site.app.test_client(), urljoin(f"/i/{site.instructor}/", page)
    sent = [(io.BytesIO(data), name) for name, data in files.items()]
    response = client.post(address, data={**(form or {}), **({"files": sent} if sent else {})})
    if not response.location:
        return response
    for job in site.app.extensions[jobs.JOBS].latest():
        job.future.result()
    return client.get(urljoin(address, response.location))


def heading(response):
    return BeautifulSoup(response.text, "html.parser").h1.text


def field(response, name):
    return BeautifulSoup(response.text, "html.parser").find(attrs={"name": name})["value"]


def own_files(term):
    """The instructor's own files, which are all that papers are made from."""
    paths = [*term.folder.glob("*"), *term.folder.glob("[es]*/**/*")]
    return {path: path.read_bytes() for path in paths if path.is_file()}


def test_an_instructor_makes_a_quiz_and_moves_its_due_time(site, page):
    term = site.term
    edit(term.file, "quizzes:\n", "# Keep this\nquizzes:\n")
    before = term.file.read_text()
    with listening(site) as address:
        page.goto(f"{address}/i/{site.instructor}/")
        assert violations(page) == []
        page.get_by_role("link", name="Make a quiz from the bank").click()
        page.get_by_label("Sums", exact=True).check()
        page.get_by_label("Words").fill("poll-interval")
        page.keyboard.press("Enter")
        page.wait_for_url("**words=poll-interval*")
        assert violations(page) == []
        page.locator("button[value=poll-interval]").click()
        first = page.locator(".variant").inner_text()
        assert "Key" in first and "solution" in first.lower()
        assert violations(page) == []
        page.get_by_role("button", name="Another variant").click()
        page.wait_for_url("**variant=2")
        assert page.locator(".variant").inner_text() != first
        page.get_by_role("button", name="Pick it and go back").click()
        page.get_by_role("button", name="Make a quiz of these").click()
        page.get_by_label("Title").fill("Week 3: <b>Ann's</b> #1")
        page.get_by_label("Place of Sums").fill("5")
        page.get_by_label("Points for Sums").fill("4")
        page.get_by_label("Opens").fill("2077-03-05T09:00")
        page.get_by_label("Due").fill("2077-03-08T17:00")
        page.get_by_label("Time limit").fill("50")
        page.get_by_label("Days for which").fill("3")
        page.get_by_label("Attempts", exact=True).fill("2")
        page.get_by_role("button", name="Make the quiz").click()
        assert "both its days and its cost" in page.get_by_role("alert").inner_text()
        assert violations(page) == []
        page.get_by_label("Percent lost").fill("10")
        page.get_by_role("button", name="Make the quiz").click()
        page.get_by_role("heading", name="Week 3: <b>Ann's</b> #1 is ready").wait_for()
        name = "week-3-b-ann-s-b-1"
        assert term.file.read_text() == f"{before}  {name}: {{file: {name}.yaml, group: work}}\n"
        written = term[name].quiz.read_text()
        title = next(e.title for e in list_exercises() if e.id == "poll-interval")
        assert written == (
            "title: 'Week 3: <b>Ann''s</b> #1'\n"
            "opens: 2077-03-05 09:00 America/Chicago\ndue: 2077-03-08 17:00 America/Chicago\n"
            "time_limit: 50\nlate: {per_day: 10%, days: 3}\nattempts: 2\n\nquestions:\n"
            f"  - poll-interval  # {title}\n  - {{exercise: sums, points: 4}}  # Sums\n"
        )
        assert "Start" in words(site.get("002", f"{name}/"))

        page.get_by_role("link", name="See all quizzes").click()
        page.get_by_role("link", name="Change the times of Week 3").click()
        assert violations(page) == []
        page.get_by_label("Due").fill("2077-03-09T12:30")
        page.get_by_role("button", name="Change the times").click()
        page.get_by_role("heading", name="The times are changed").wait_for()
    assert term[name].quiz.read_text() == written.replace("03-08 17:00", "03-09 12:30")
    assert "9 March 2077 at 12:30" in words(site.get("002"))


def test_an_instructor_uploads_a_roster_and_work_and_fetches_the_scores(site, page, tmp_path):
    term, old = site.term, (site.term.folder / "roster.csv").read_bytes()
    with listening(site) as address:
        page.goto(files := f"{address}/i/{site.instructor}/-/files/")
        assert violations(page) == []
        page.get_by_label("Roster file").set_input_files(put(tmp_path / "new.csv", ROSTER))
        page.get_by_role("button", name="See what would change").click()
        page.get_by_role("heading", name="1 would join and 1 would leave").wait_for()
        assert "Is this the right file?" in page.get_by_role("alert").inner_text()
        leaving, joining = page.locator("main li").all_inner_texts()
        assert "002" in leaving and "004" in joining
        assert site.get("002").status_code == 200 and violations(page) == []
        page.get_by_role("button", name="Use this roster and drop 1 student").click()
        page.get_by_role("heading", name="The new roster is in use").wait_for()
        assert site.get("002").status_code == 404
        assert [p.read_bytes() for p in term.folder.glob("private/old-rosters/*")] == [old]
        with page.expect_download() as links:
            page.get_by_role("link", name="Download the students' links").click()
        assert [row["student"] for row in rows(links.value.path())] == ["001", "003", "004"]

        page.goto(files)
        sheets = [
            put(tmp_path / "a.txt", term["one"].sheet_for("001", 7)),
            put(tmp_path / "b.txt", term["two"].sheet_for("004", 5)),
        ]
        page.get_by_label("Files to grade").set_input_files(sheets)
        page.get_by_role("button", name="Upload and grade").click()
        page.get_by_text("Files: 2 marked.").wait_for()
        graded = page.url
        page.goto(files)
        page.get_by_role("button", name="term.csv").click()
        with page.expect_download() as table:
            page.get_by_role("link", name="Download term.csv").click()
        found = [(row["one"], row["two"]) for row in rows(table.value.path())]
        assert found == [("7", ""), ("", ""), ("", "5")]
        page.goto(graded)
        page.get_by_role("button", name="Undo this upload").click()
        page.get_by_role("heading", name="The upload no longer counts").wait_for()
    assert {*term.column("one").values(), *term.column("two").values()} == {None}


def test_the_bank_is_searched_by_topic_phrase_and_section(site):
    def found(query):
        page = BeautifulSoup(site.desk(f"-/bank/?{query}").text, "html.parser")
        return {each["value"] for each in page.select("input[name=pick]")}

    assert found("topic=own") == found("words=sums&topic=own") == {"sums"}
    assert (
        found("book=openintro&section=7.3")
        == {each.id for each in list_exercises("openintro 7.3")}
        != set()
    )
    assert "No exercise fits" in words(site.desk("-/bank/?topic=own&words=bootstrap"))
    assert site.desk(f"-/bank/?show={site.term['one'].quiz}").status_code == 404


UNFIT = [
    {"title": "{{ 7 * 7 }}"},
    {"title": "{% include 'x' %}"},
    {"title": "![a](../secret.png)"},
    {"title": " "},
    {"title": "a\0b"},
    {"group": "work, file: ../x.yaml"},
    {"pick": "../one"},
    {"due": "2077-03-09T10:00\nreveal: instant"},
    {"due": "2077-03-09T10:00", "zone": "../../etc/passwd"},
    {"due": "2001-03-09T10:00"},
    {"due": "2077-03-09T10:00", "opens": "2077-03-10T10:00"},
    {"time_limit": "5 * 10"},
    {"time_limit": "5", "retry": "fresh"},
    {"points-sums": "1, from: [x]"},
    {"attempts": "0"},
]


def test_what_is_typed_for_a_quiz_is_text_or_is_refused(site):
    before = own_files(site.term)
    form = {"title": "T", "group": "work", "pick": "sums", "zone": "UTC"}
    assert [t for t in UNFIT if send(site, "-/bank/new/", form | t).status_code != 400] == []
    assert own_files(site.term) == before


def test_a_title_is_no_path_and_no_formula_and_two_presses_make_one_quiz(site):
    for title in ("../private", "../private", "=1+1"):
        form = {"title": title, "group": "work", "pick": "sums", "once": "a"}
        assert heading(send(site, "-/bank/new/", form)) == f"{title} is ready"
    assert list(site.served.course.quizzes) == ["one", "two", "private-2", "quiz-1-1"]
    site.earn("001", "one", 6)
    page = send(site, "-/files/fetch", {"file": "canvas"})
    book = site.app.test_client().get(f"{page.request.path}0", buffered=True).text
    assert "'=1+1" in next(csv.reader(io.StringIO(book)))


def test_a_new_quiz_can_be_issued_as_r_documents_and_no_other_quiz_is(site):
    form = {"title": "Lab", "group": "work", "pick": "sums", "format": "rmd", "language": "python"}
    assert heading(send(site, "-/bank/new/", form)) == "Lab is ready"
    folder = site.term.folder
    assert "language: r\n" in (folder / "lab.yaml").read_text("utf-8")
    assert {path.parents[2].name for path in folder.glob("*/papers/*/quiz.Rmd")} == {"lab"}


def test_a_quiz_that_cannot_be_built_leaves_the_course_as_it_was(site):
    put(site.term.folder / "exercises/own/bad.yaml", SUMS.replace("a + b", "a + nothing"))
    before = own_files(site.term)
    assert "nothing" in words(
        send(site, "-/bank/new/", {"title": "T", "group": "work", "pick": "bad"})
    )
    assert own_files(site.term) == before


def test_times_are_not_saved_over_a_change_that_the_page_did_not_show(site):
    quiz, form = site.term["one"].quiz, {"due": "2077-04-01T10:00", "zone": "UTC"}
    form["version"] = field(site.desk("one/files/times/"), "version")
    edit(quiz, "17:00", "18:00")
    edited = quiz.read_text()
    assert "has been edited since" in words(send(site, "one/files/times/", form))
    assert heading(send(site, "-/files/build")) == "The course is built"
    assert "after you opened this page" in words(send(site, "one/files/times/", form))
    assert quiz.read_text() == edited


def test_a_roster_is_used_only_as_it_was_shown(site):
    term, before = site.term, own_files(site.term)
    assert "The file that you uploaded" in words(send(site, "-/files/roster", **{"r.csv": b"\n"}))
    shown = send(site, "-/files/roster", **{"r.csv": ROSTER.encode()})
    assert own_files(term) == before
    term.enrol(["001", "002", "003", "005"])
    term.build()
    assert "The class has changed since" in words(send(site, shown.request.path))
    assert "005" in (term.folder / "roster.csv").read_text()


def test_a_workbook_takes_the_place_of_a_csv_roster(site):
    from openpyxl import Workbook

    book, data, before = Workbook(), io.BytesIO(), own_files(site.term)
    for line in ROSTER.splitlines():
        book.active.append(line.split(","))
    book.save(data)
    send(site, send(site, "-/files/roster", **{"../x.py": data.getvalue()}).request.path)
    (roster,) = site.served.course.rosters
    assert roster.match("course/roster-*.xlsx") and roster.read_bytes() == data.getvalue()
    assert (old := site.term.folder / "roster.csv").read_bytes() == before[old]
    assert site.get("002").status_code == 404


def test_an_upload_never_becomes_an_exercise_or_its_code(site, tmp_path, monkeypatch):
    monkeypatch.setattr(jobs, "_in_a_process", IN_A_PROCESS)
    term, before, trace = site.term, own_files(site.term), tmp_path / "ran"
    code, other = f"open({str(trace)!r}, 'w')\n".encode(), SUMS.replace("a + b", "7").encode()
    places = [f"{'../' * up}reference.py" for up in range(6)]
    files = dict.fromkeys([*places, "statquiz.py", "pickle.py", str(tmp_path / "x.py")], code)
    files |= {"sums.yaml": other, "../../../../exercises/own/sums.yaml": other}
    files |= {"a.zip": zipped(files), "ann.txt": term["one"].sheet_for("001", 9).encode()}
    assert heading(send(site, "one/files/work", **files)) == "The upload is graded"
    assert term["one"].scores()["001"] == 9
    term.build()
    assert own_files(term) == before and not trace.exists()
    assert not [*tmp_path.rglob("*.py"), *tmp_path.rglob("uploads/*")]


def test_undo_takes_back_only_the_upload_that_it_was_shown_for(site, monkeypatch):
    # An upload is named by its second, and the same file under another name is recorded as a copy.
    monkeypatch.setattr(
        "statquiz.web.instructor.uploads.datetime", SimpleNamespace(now=lambda: DUE)
    )
    quiz = site.term["one"]
    first, second = ({f"{id}.txt": quiz.sheet_for(id, 8).encode()} for id in ("001", "002"))
    shown = send(site, "one/files/work", **first)
    assert "Undo" not in words(send(site, "one/files/work", **first))
    send(site, "one/files/work", **second)
    assert "other files have come since" in words(send(site, shown.request.path))
    form = {name: field(site.desk("one/files/"), name) for name in ("step", "given")}
    send(site, "one/files/undo", form)
    assert quiz.scores() == {"001": 8, "002": "missing", "003": "missing"}


def test_a_quiz_served_alone_takes_canvas_files_and_gives_feedback_and_a_backup(site):
    quiz = site.term["two"]
    statquiz.build(quiz.quiz, out=quiz.folder / "alone", roster=quiz.roster)
    alone = site.term["alone"]
    with serving(alone) as own:
        work = {"student_48104_9912345_answers.txt": alone.sheet_for("001", 4).encode()}
        assert "1 marked" in words(send(own, "files/work", **work))
        assert "can still hand in" in words(send(own, "files/fetch", {"file": "feedback-canvas"}))
        own.publish()
        names = {}
        for kind in ("feedback-canvas", "backup"):
            page = send(own, "files/fetch", {"file": kind})
            data = own.app.test_client().get(f"{page.request.path}0", buffered=True).data
            names[kind] = zipfile.ZipFile(io.BytesIO(data)).namelist()
        own.app.extensions[jobs.JOBS].close()
    assert names["feedback-canvas"] == list(work)
    assert any(each.endswith("alone/private/class.sqlite") for each in names["backup"])


def test_uploads_obey_their_limits(site, monkeypatch):
    monkeypatch.setattr(uploads, "MOST_FILES", 2)
    too_large = (413, "That upload is too large")
    assert refusal(send(site, "-/files/roster", **{"r.csv": b"x" * 5 * 2**20})) == too_large
    assert refusal(send(site, "one/files/work", a=b"", b=b"", c=b"")) == too_large
    assert refusal(send(site, "one/files/work")) == (400, "No file was chosen")
    assert send(site, "-/bank/new/", {"title": "x" * 300_000}).status_code == 413


def test_only_the_instructors_link_on_our_own_site_reaches_these_pages(site):
    job = send(site, "-/files/fetch", {"file": "table"}).request.path.split("/")[-2]
    site.served.assistants.add("Tia")
    helper = site.served.assistants.all()[0].secret
    client, before, tried = site.app.test_client(), own_files(site.term), 0
    for rule in site.app.url_map.iter_rules():
        if rule.endpoint.split(".")[0] in ("bank", "quiz_files", "course_files", "times", "course"):
            path = rule.rule.replace("<quiz>", "one").replace("<id>", job)
            path, tried = path.replace("<int:number>", "0"), tried + 1
            for method in rule.methods & {"GET", "POST"}:
                for secret in (site.secrets["001"], helper, "wrong"):
                    answer = client.open(path.replace("<secret>", secret), method=method)
                    assert refusal(answer) == (404, "This link does not open a paper")
            if "POST" in rule.methods:
                own = path.replace("<secret>", site.instructor)
                assert client.post(own, headers={"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert tried > 15 and own_files(site.term) == before
    assert len(site.app.extensions[jobs.JOBS].latest()) == 1


def test_jobs_wait_their_turn_while_students_go_on_saving(site):
    go_on, queued = threading.Event(), site.app.extensions[jobs.JOBS]
    queued.start("A long one", lambda _: go_on.wait(30) and jobs.Outcome("Done"), "", "key")
    client, files = site.app.test_client(), f"/i/{site.instructor}/-/files/"
    waiting = files + client.post(f"{files}fetch", data={"file": "table"}).location
    try:
        assert site.draft("001", "one", 3).status_code == 200
        assert "This waits for another job: A long one" in words(client.get(waiting))
        assert "A long one is not yet done" in words(site.desk())
    finally:
        go_on.set()
    assert queued.latest()[0].future.result().heading == "term.csv is ready"


def test_the_front_page_says_what_needs_doing(site):
    term = site.term
    assert "Nothing is waiting for you" in words(site.desk())
    assert "Quiz one is due Friday 5 March 2077 at 17:00" in words(site.desk())
    put(
        term.folder / "exercises/own/why.yaml", SUMS + "  why: {kind: text, ask: Why., points: 2}\n"
    )
    put(term["essay"].quiz, f"title: Essay\nquestions: [why]\n{TIMES}")
    edit(term.file, "quizzes:\n", "quizzes:\n  essay: {file: essay.yaml, group: work}\n")
    term.build()
    site.submit("001", "essay", {"1e": "Because."})
    site.earn("001", "one", 5)
    rivals = {f"{n}.txt": term["two"].sheet_for("002", n).encode() for n in (3, 9)}
    rivals["stray.txt"] = b"1a: 5"
    assert "Go to the review" in words(send(site, "two/files/work", **rivals))
    site.now = DUE + timedelta(days=1)
    links = BeautifulSoup(site.desk().text, "html.parser").select(".to-do a")
    assert [each["href"] for each in links] == ["essay/marking/", "one/", *["two/review/"] * 2]
    assert "Nothing opens or is due" in words(site.desk())


def test_serve_opens_a_course_that_init_wrote_and_refuses_large_bodies_early(tmp_path, monkeypatch):
    statquiz.init(tmp_path)
    opened, apps, create = queue.Queue(), [], waitress.create_server
    monkeypatch.setattr(webbrowser, "open", opened.put)

    def first_line(path, size):
        """The answer to a request whose body is never sent."""
        with socket.create_connection((link.hostname, link.port), 20) as connection:
            head = f"POST {path} HTTP/1.1\r\nHost: {link.netloc}\r\nContent-Length: {size}\r\n\r\n"
            connection.sendall(head.encode())
            return connection.recv(12)

    def note(app, **options):
        apps.append((app, options["map"], create(app, **options)))
        return apps[0][2]

    monkeypatch.setattr(connections, "create_server", note)
    options = {"port": 0, "open_browser": True}
    server = threading.Thread(
        target=statquiz.serve, args=[tmp_path / "course.yaml"], kwargs=options
    )
    server.daemon = True
    server.start()
    link = urlsplit(opened.get(timeout=120))
    app, sockets, running = apps[0]
    try:
        with urlopen(link.geturl()) as page:
            assert "Upload your roster" in page.read().decode()
        assert app.extensions[WARMER].is_running
        student = rows(tmp_path / "private" / "links.csv")[0]["url"].split("/")[-2]
        paths = [f"/i/{who}/-/files/work" for who in (student, "wrong")]
        for path in (*paths, f"/p/{student}/week1/draft", f"{link.path}week1/publish"):
            assert first_line(path, 3 * 2**20) == b"HTTP/1.1 413"
        assert first_line(f"{link.path}-/files/work", 2**30) == b"HTTP/1.1 413"
        with urlopen(Request(f"{link.geturl()}-/files/work", **multipart(3 * 2**20))) as page:
            assert "/files/jobs/" in page.url
    finally:
        running.trigger.pull_trigger(lambda: waitress.wasyncore.close_all(sockets))
        server.join(60)
    assert not server.is_alive() and not app.extensions[WARMER].is_running


def test_serve_draws_no_new_papers_for_a_course_whose_folders_are_gone(site):
    for name in ("one", "two"):
        site.term[name].out.rename(site.term.folder / f"moved-{name}")
    with pytest.raises(InputError, match="has not been built"):
        statquiz.serve(site.term.file, port=0)


def multipart(size):
    head = b'--b\r\nContent-Disposition: form-data; name="files"; filename="a.zip"\r\n\r\n'
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    return {
        "data": head + zipped({"a.txt": "a"}).ljust(size) + b"\r\n--b--\r\n",
        "headers": headers,
    }


def test_the_class_is_marked_in_the_background_before_a_page_asks(site, monkeypatch):
    site.earn("001", "one", 6)
    warmer, asked = site.app.extensions[WARMER], threading.Semaphore(0)
    rooms = site.served.rooms().values()
    for room in rooms:
        marked = room.marked
        monkeypatch.setattr(room, "marked", lambda *a, m=marked: (m(*a), asked.release())[0])
    warmer.start()
    assert all(asked.acquire(timeout=30) for _ in range(6))
    assert "1 of 3 handed in" in words(site.desk())
    warmer.close()
    assert not asked.acquire(blocking=False)
