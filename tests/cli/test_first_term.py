"""docs/first-term.md, followed as it is written."""

import re
import shlex
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pytest

from benchmarks.sites import running
from classes import put, rows

pytestmark = pytest.mark.slow

PAGE = (Path(__file__).parents[2] / "docs" / "first-term.md").read_text("utf-8")
#: The prose before each block, the block's language, and its text.
STEPS = re.findall(r"(.*?)```(\w+)\n(.*?)```", PAGE, re.DOTALL)


def visit(address, form=None):
    data = None if form is None else urlencode(form).encode()
    with build_opener(ProxyHandler({})).open(address, data, 30) as reply:
        return reply.read().decode()


def press_on_each_quiz(action):
    """Gives the exam's page at the desk."""
    own = Path("private/instructor-link.txt").read_text().strip()
    for quiz in ("homework", "exam"):
        visit(f"{own}{quiz}/{action}", {})
    return visit(f"{own}exam/")


def play_the_students():
    """101 gets everything right, 102 only starts the exam, and 103 answers only that."""
    links = {row["student"]: row["url"] for row in rows("private/links.csv")}

    def key(quiz, student):
        listed = rows(f"{quiz}/private/key.csv")
        answers = {row["label"]: row["answer"] for row in listed if row["student"] == student}
        return answers | {"action": "submit"}

    visit(f"{links['101']}homework/question/1/1/", key("homework", "101"))
    assert "6 minutes" in visit(f"{links['102']}exam/")
    for student in ("101", "103"):
        visit(f"{links[student]}exam/start", {})
        visit(f"{links[student]}exam/", key("exam", student))


def test_the_tutorial_ends_in_final_grades(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with ExitStack() as stack:
        for prose, language, text in STEPS:
            if added := re.search(r"Add the line `(.*?)` to `(.*?)`", prose):
                put(Path(added[2]), f"{Path(added[2]).read_text()}{added[1]}\n")
            if "publish its marks" in prose:
                exam = press_on_each_quiz("publish")
                assert "leaves out 2 students" in exam
                assert "Student Three (103)</bdi>" in exam
            if language != "sh":
                put(Path(re.findall(r"`([\w/]+\.(?:csv|yaml))`", prose)[-1]), text)
                continue
            for program, *arguments in map(shlex.split, text.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(arguments[0])
                elif arguments[0] == "serve":
                    stack.enter_context(running(*arguments, "--port", 0))
                    press_on_each_quiz("release")
                    play_the_students()
                else:
                    subprocess.run([sys.executable, "-m", program, *arguments], check=True)
    totals = {row["student"]: row["total"] for row in rows("results/term.csv")}
    assert totals == {"101": "100", "102": "0", "103": "100", "104": "0"}
    assert len(rows("results/canvas.csv")) == 1 + 4
    assert (tmp_path / "stat101.zip").is_file()
