"""Where code cannot be isolated, `serve` runs it only for an instructor who says to."""

import io
import re
import time
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from classes import put, rows
from statquiz.cli import main
from statquiz.web import serve
from statquiz.web.instructor import jobs
from terms import Term

DOUBLE = """\
title: Double
params: {x: 'draw.integer(101, 999)'}
parts:
  f: {kind: code, ask: Double it., signature: f(x), inputs: [{x: x}], answer: 2 * x, points: 2}
"""


@pytest.mark.usefixtures("quick_jobs")
@pytest.mark.parametrize("is_trusted", [False, True])
@pytest.mark.parametrize("is_course", [False, True])
def test_typed_and_uploaded_code_runs_only_if_trusted(tmp_path, monkeypatch, is_course, is_trusted):
    monkeypatch.setattr("statquiz.execution.supervisor.isolate", lambda private=(): None)
    settings = "questions: [double]\nreveal: instant\nopens: 2020-01-01 09:00 UTC\n"
    term = Term.make(tmp_path / "course", {"one": settings}, students=2)
    put(term["one"].exercise("double"), DOUBLE)
    term.build()
    private = (term.folder if is_course else term["one"].out) / "private"

    def code(name):
        return f"def f(x):\n    open({str(tmp_path / name)!r}, 'w').close()\n    return 2 * x\n"

    def listen(app, host, port, ready, largest_upload):
        """In place of the socket, a student hands in and the instructor uploads a script."""
        ready(port)
        client, quiz = app.test_client(), "one/" * is_course
        own = urlsplit(rows(private / "links.csv")[0]["url"]).path + quiz
        client.post(own, data={"1a": code("typed"), "action": "submit"})
        while re.search("<p[^<>]* data-waiting>", client.get(f"{own}receipt").text):
            time.sleep(0.1)
        desk = urlsplit((private / "instructor-link.txt").read_text().strip()).path + quiz
        script = f"# paper: {term['one'].codes()['002']}\n{code('uploaded')}".encode()
        client.post(f"{desk}files/work", data={"files": (io.BytesIO(script), "work.py")})
        app.extensions[jobs.JOBS].latest()[0].future.result()

    monkeypatch.setattr(serve, "listen", listen)
    served = str(term.file if is_course else term["one"].out)
    words = ["serve", served, *["--trust-code"] * is_trusted]
    done = CliRunner().invoke(main, words, catch_exceptions=False)
    assert ("without isolation" in done.output) == is_trusted
    assert [(tmp_path / name).exists() for name in ("typed", "uploaded")] == [is_trusted] * 2
    term.grade()  # Without trust, this has only the runs that the server kept.
    assert list(term["one"].scores().values()) == [2 if is_trusted else "review"] * 2
