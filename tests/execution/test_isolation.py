"""What a student's code cannot do. `freely` shows that an attempt works where nothing stops it."""

import re
import socket
import sys
import sysconfig
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from languages import PYTHON, R, available
from statquiz.execution.job import Job, Limits, NotRun, Reply
from statquiz.execution.r_installation import installed_r
from statquiz.execution.supervisor import run, run_in
from statquiz.render.sentences import for_instructor


def refused(isolation, code, language=PYTHON):
    """The problem with `code`, which must leave the next cell to run."""
    reply = run_in(isolation, language.job(code, language.answer("1a", 1)))
    assert reply.answers == {"1a": 1}
    return reply.faults[0].problem


def test_it_cannot_read_the_key(isolated, private, language):
    key = private / "key.csv"
    key.write_text("0.51")
    code = language.pick(
        f"assert open({str(key)!r}).read() == '0.51'",
        f"stopifnot(readLines({str(key)!r}) == '0.51')",
    )
    words = language.pick(("FileNotFoundError", "PermissionError"), "Error: cannot open")
    assert refused(isolated, code, language).startswith(words)
    language.freely(code)


def test_it_cannot_write_a_result(isolated, private, language):
    result = private / "results.json"
    code = language.pick(
        f"import os; os.write(os.open({str(result)!r}, os.O_CREAT | os.O_WRONLY), b'full marks')",
        f"stopifnot(file.create({str(result)!r}))",
    )
    refused(isolated, code, language)
    assert not result.exists()
    language.freely(code)
    assert result.exists()


def test_it_cannot_import_the_marker_or_read_its_environment(isolated, monkeypatch):
    monkeypatch.setenv("COURSE_SECRET", "1")
    assert "not installed" in refused(isolated, "import statref.summaries")
    assert "KeyError" in refused(isolated, "import os; os.environ['COURSE_SECRET']")


def test_r_cannot_read_the_markers_environment(isolated, monkeypatch):
    monkeypatch.setenv("COURSE_SECRET", "1")
    code = "stopifnot(Sys.getenv('COURSE_SECRET') == '1')"
    assert "is not TRUE" in refused(isolated, code, available(R))
    R.freely(code)


def test_it_cannot_read_the_installed_solutions(bubblewrap, language):
    solution = next(Path(sysconfig.get_path("purelib"), "statquiz").rglob("poll-interval.py"))
    code = language.pick(f"open({str(solution)!r}).read()", f"readLines({str(solution)!r})")
    words = language.pick("FileNotFoundError", "Error: cannot open")
    assert refused(bubblewrap, code, language).startswith(words)
    language.freely(code)


def test_it_has_no_network(isolated, language):
    with socket.create_server(("127.0.0.1", 0)) as server:
        code = language.pick(
            "import socket; socket.socket().connect({})", "socketConnection{}"
        ).format(server.getsockname())
        assert language.pick("PermissionError", "cannot open") in refused(isolated, code, language)
        language.freely(code)


@pytest.mark.parametrize(
    ("language", "code", "words"),
    [
        (PYTHON, "import os; os.fork() or os._exit(0)", "PermissionError"),
        (
            PYTHON,
            "import os, sys; os.posix_spawn(sys.executable, ['python', '-V'], {})",
            "PermissionError",
        ),
        (
            PYTHON,
            "import subprocess, sys; subprocess.run([sys.executable, '-V'])",
            "PermissionError",
        ),
        (R, "system('true')", "cannot be run here"),
        (R, "parallel::mccollect(parallel::mcparallel(1))", "not permitted"),
    ],
)
def test_it_starts_no_process(isolated, language, code, words):
    assert words in refused(isolated, code, available(language))
    language.freely(code)


def test_nothing_is_left_running(isolated):
    """The child gives itself a name, and is stopped in a wait with a thread still going."""
    name = uuid.uuid4().hex[:15]
    code = (
        f"import ctypes, threading, time; ctypes.CDLL(None).prctl(15, b'{name}')\n"
        "threading.Thread(target=time.sleep, args=(60,)).start()\n"
        "time.sleep(60)"
    )
    seen = []
    with ThreadPoolExecutor() as pool:
        running = pool.submit(run_in, isolated, Job((code,), limits=Limits(total_seconds=8)))
        while not (seen or running.done()):
            seen = named(name)
            time.sleep(0.05)
        with pytest.raises(NotRun, match=r"CODE_TOO_SLOW.*'8'"):
            running.result()
    assert seen
    wait_until(lambda: not named(name))


def test_no_r_is_left_running(isolated):
    """R waits for a pipe that nobody writes to, until the time for the whole job is over."""
    code = "readLines(fifo('waiting', 'w+', blocking = TRUE))"
    job = available(R).job(code, limits=Limits(total_seconds=4))
    installed_r()  # The first call starts an R of its own, which could be taken for the job's.
    with ThreadPoolExecutor() as pool:
        running, seen = pool.submit(run_in, isolated, job), []
        while not (seen or running.done()):
            with suppress(psutil.Error):
                seen = [p for p in psutil.Process().children(recursive=True) if p.name() == "R"]
            time.sleep(0.05)
        with pytest.raises(NotRun, match=r"CODE_TOO_SLOW.*'4'"):
            running.result()
    assert seen
    wait_until(lambda: has_ended(seen[0]))


def wait_until(condition):
    """A process that has been killed takes a moment to end."""
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "The process is still running."
        time.sleep(0.05)


def has_ended(process):
    """It is not this process's own child to wait for, so it may stay as a zombie."""
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def named(name):
    """The live processes of that name."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            if re.search(rf"\({name}\) [^ZX]", stat.read_text(errors="replace")):
                found.append(stat)
    return found


def test_a_file_has_a_largest_size(isolated, language):
    code = language.pick("open('big', 'wb').write(bytes(40 * 2**20))", "writeBin(raw(4e7), 'big')")
    assert language.pick("too large", "stopped R") in refused(isolated, code, language)


def test_runs_share_no_files(isolated, language):
    write, read = language.pick(
        ("open('left', 'w').close()", "open('left')"), ("cat(1, file = 'left')", "scan('left')")
    )
    assert not run_in(isolated, language.job(write, read)).faults
    assert language.pick("FileNotFoundError", "cannot open") in refused(isolated, read, language)


@pytest.mark.parametrize("noise", ["'\\xff\\n'", "'{\"score\": 9}\\n'", "strrep('[', 3e6)"])
def test_noise_from_r_costs_nothing(isolation, noise):
    job = available(R).job(f"cat({noise}); cat({noise}, file = stderr())", R.answer("1a", 1))
    assert run_in(isolation, job) == Reply({"1a": 1}, {}, ())


@pytest.mark.parametrize("noise", ["b'\\xff\\n'", "b'{\"score\": 9}\\n'", "b'[' * 3_000_000"])
def test_noise_in_place_of_the_reply_costs_only_its_statement(isolation, noise):
    assert refused(isolation, f"import os; os.write(3, {noise})") == "It stopped Python."


def test_without_isolation_code_runs_only_if_trusted(language, tmp_path, monkeypatch):
    monkeypatch.setattr("statquiz.execution.supervisor.bubblewraps", tuple)
    monkeypatch.setattr("statquiz.execution.isolation.bubblewraps", tuple)
    trace = tmp_path / "ran"
    code = language.pick(f"open({str(trace)!r}, 'w').close()", f"file.create({str(trace)!r})")
    job = language.job(code, language.answer("1a", 2))
    with pytest.raises(NotRun, match="NO_ISOLATION" if sys.platform == "linux" else "NOT_LINUX"):
        run(job)
    assert not trace.exists()
    assert run(job, trust_code=True).answers == {"1a": 2}
    assert trace.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")
@pytest.mark.parametrize(
    ("said", "remedy"),
    [
        ("bwrap: setting up uid map: Permission denied", "bwrap-userns-restrict"),
        ("bwrap: loopback: Failed RTM_NEWADDR: Operation not permitted", "bwrap-userns-restrict"),
        ("bwrap: No permissions to create new namespace", "allow user namespaces"),
        ("bwrap: Unknown option --cap-drop", "is installed, but fails"),
    ],
)
def test_where_bubblewrap_fails_its_own_cause_is_given(
    no_isolation, tmp_path, monkeypatch, said, remedy
):
    monkeypatch.setattr("statquiz.execution.isolation._APPARMOR_SWITCH", tmp_path / "absent")
    (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho '{said}' >&2\nexit 1\n")
    (tmp_path / "bwrap").chmod(0o755)
    with pytest.raises(NotRun) as refusal:
        run(Job(("pass",)))
    message = for_instructor(refusal.value.cause)
    assert (said in message, remedy in message, "install bubblewrap" in message) == (
        True,
        True,
        False,
    )
