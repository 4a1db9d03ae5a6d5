"""Consoles, sockets and child processes, which work in a way of their own on Windows."""

import re
import socket
import subprocess
import sys
import winreg
from contextlib import ExitStack
from urllib.parse import urlsplit

import psutil
import pytest

from benchmarks.load import links, receipt_at
from benchmarks.sites import running
from classes import BOXES, Course, put
from statquiz.cli.shell import command
from statquiz.execution import r_installation
from statquiz.execution.job import Job
from statquiz.execution.supervisor import run

STATQUIZ = [sys.executable, "-m", "statquiz"]
# It has a console of its own, where it presses Ctrl+C once its command has printed a line.
PRESSING = """\
import ctypes, signal, subprocess, sys, time
ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
signal.signal(signal.SIGINT, lambda *_: None)
with subprocess.Popen(sys.argv[1:], stdout=subprocess.PIPE, text=True) as child:
    child.stdout.readline()
    time.sleep(1)
    ctypes.windll.kernel32.GenerateConsoleCtrlEvent(0, 0)
    print(child.communicate()[0].splitlines()[-1], child.returncode)
"""


def with_ctrl_c(*words):
    pressing = [sys.executable, "-c", PRESSING, *words]
    own_console = {"creationflags": subprocess.CREATE_NO_WINDOW, "timeout": 120}
    done = subprocess.run(pressing, capture_output=True, text=True, **own_console)
    return done.stdout.strip(), done.stderr


def test_ctrl_c_stops_the_server_quietly(course):
    last_line, errors = with_ctrl_c(*STATQUIZ, "serve", course.out, "--port", "0")
    assert (last_line.split()[-1], errors) == ("0", "")


def test_ctrl_c_is_not_taken_for_a_fault_in_the_student_s_code():
    marking = """\
import signal
from statquiz.execution.job import Job
from statquiz.execution.supervisor import run
pressed = []
signal.signal(signal.SIGINT, lambda *_: pressed.append(1))
print(flush=True)
reply = run(Job(("import time", "time.sleep(5)")), trust_code=True)
print(pressed, reply.faults)
"""
    assert with_ctrl_c(sys.executable, "-c", marking) == ("[1] () 0", "")


def test_a_second_server_cannot_share_the_port(course):
    with running("serve", course.out, "--port", 0) as (_, address):
        port = str(urlsplit(address).port)
        second = [*STATQUIZ, "serve", course.out, "--port", port]
        done = subprocess.run(second, capture_output=True, text=True, timeout=60)
        assert done.stderr.startswith(f"Error: Port {port} of 127.0.0.1 cannot be used")
        assert receipt_at(links(course.out)[0], {"1a": "5"})
    with running("serve", course.out, "--port", port):
        assert receipt_at(links(course.out)[0])


def test_more_connections_than_select_can_watch_are_all_answered(course):
    """On a slow machine, the first would be closed as idle before the last is open."""
    patient = "import statquiz.cli as c, statquiz.web.connections as n; n._IDLE_SECONDS = 600"
    serving = [sys.executable, "-c", f"{patient}; c.main()", "serve", course.out, "--port", "0"]
    with subprocess.Popen(serving, stdout=subprocess.PIPE) as server, ExitStack() as stack:
        stack.callback(server.kill)
        where = ("127.0.0.1", int(re.search(rb"1:(\d+)", server.stdout.readline())[1]))
        phones = [stack.enter_context(socket.create_connection(where, 60)) for _ in range(700)]
        for each in phones:
            each.sendall(b"GET /nothing HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert {each.recv(12) for each in phones} == {b"HTTP/1.1 404"}


def test_what_trusted_code_starts_ends_with_it():
    waiting = [sys.executable, "-c", "import time; time.sleep(600)"]
    code = f"import subprocess; answers['1a'] = subprocess.Popen({waiting!r}).pid"
    pid = int(run(Job((code,)), trust_code=True).answers["1a"])
    if psutil.pid_exists(pid):
        assert not psutil.wait_procs([psutil.Process(pid)], 30)[1]


def test_a_name_survives_a_pipe_and_wildcards_are_filled_in(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES})
    put(course.roster, "id,name\n001,Łucja 李\n002,Bob Roy\n")
    course.build()
    course.hand_in()
    grading = [*STATQUIZ, "grade", "week1", r"submissions\*.txt"]
    subprocess.run(grading, cwd=tmp_path, check=True, capture_output=True)
    assert course.scores() == {"001": 3, "002": 3}
    asking = [*STATQUIZ, "explain", course.out, "001", "1a"]
    assert "Łucja 李" in subprocess.run(asking, capture_output=True).stdout.decode()


@pytest.mark.parametrize("name", ["R&D", "Stat 101 (fall)", "a^b", "Ann's;x"])
def test_a_printed_command_can_be_pasted_into_cmd(tmp_path, name):
    put(tmp_path / "statquiz.py", "import sys; print(sys.argv[1:])")
    line = command("grade", name).replace("statquiz", f'"{sys.executable}" statquiz.py', 1)
    done = subprocess.run(line, shell=True, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout.strip() == str(["grade", name])


def test_a_script_needs_no_guard_to_use_several_processes(tmp_path):
    course = Course.make(tmp_path, exercises={"boxes": BOXES}, students=80)
    script = """\
import statquiz, statquiz.execution.workers as workers
workers._WORTH_SHARING = 0
print(statquiz.build("quiz.yaml", roster="roster.csv", out="week1", jobs=2).papers)
"""
    running_it = [sys.executable, put(tmp_path / "script.py", script)]
    done = subprocess.run(running_it, cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert (done.stdout, done.stderr, len(course.codes())) == ("80\n", "", 80)


def test_r_is_found_off_the_path_and_never_among_the_hand_ins(tmp_path, monkeypatch):
    key, installed = r"SOFTWARE\statquiz-test", put(tmp_path / "R-4.4" / "bin" / "Rscript.exe", "")
    monkeypatch.setattr(r_installation, "_REGISTRY_KEY", key)
    monkeypatch.chdir(put(tmp_path / "handed-in" / "Rscript.exe", "").parent)
    monkeypatch.setenv("PATH", ".;")
    assert r_installation.find_rscript() is None
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, key) as made:
        winreg.SetValueEx(made, "InstallPath", 0, winreg.REG_SZ, str(installed.parents[1]))
    try:
        assert r_installation.find_rscript() == str(installed)
    finally:
        winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)


def test_a_file_whose_name_windows_forbids_stops_only_the_code_that_needs_it():
    cells = ("answers['1a'] = 1", "answers['1b'] = open('what?.csv').read()")
    reply = run(Job(cells, own_files={"what?.csv": "MQ=="}), trust_code=True)
    assert (reply.answers, reply.affected) == ({"1a": 1}, ("1b",))


def test_a_long_number_can_be_read_from_a_scan_after_a_short_one():
    """In a new process, since OpenCV sizes a buffer by the first strip, and an overrun is fatal."""
    reading = """\
import numpy as np
from statquiz.scans.recogniser import HEIGHT, STEP, chances
print([len(chances(np.zeros((HEIGHT, steps * STEP), np.uint8))) for steps in (4, 13, 40)])
"""
    done = subprocess.run([sys.executable, "-c", reading], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "[4, 13, 40]\n")
