"""What Windows and macOS use in place of Linux's limits and forks. Both work on any system.

A plain install is another system too: unlike the one that runs these tests, it has no IPython.
"""

import queue
import subprocess
import sys
from dataclasses import replace

import psutil

from classes import put
from statquiz.execution import watchdog
from statquiz.execution.job import Limits

LIMITS = Limits(step_seconds=0.2, memory_bytes=100 * 2**20)


def watched(code, monkeypatch, seconds=60, limits=LIMITS):
    """What the watchdog says of code that runs two processes down, as R's does."""
    monkeypatch.setattr(watchdog, "_IS_NEEDED", True)
    inner = [sys.executable, "-S", "-c", f"import sys; print(flush=True)\n{code}"]
    outer = [sys.executable, "-S", "-c", f"import subprocess; subprocess.run({inner!r})"]
    said = queue.SimpleQueue()
    with watchdog.start(outer, limits, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        guard = watchdog.Watchdog(child.pid, limits, said.put)
        guard.begin_step()
        try:
            with guard.watching():
                return said.get(timeout=seconds)
        except queue.Empty:
            return None
        finally:
            for each in psutil.Process(child.pid).children(recursive=True):
                each.kill()
            child.kill()


def test_an_endless_step_is_reported(monkeypatch):
    assert "more than 0.2 seconds" in watched("while True: pass", monkeypatch)


def test_too_much_memory_is_reported(monkeypatch):
    hog = "hog = b'x' * 130 * 2**20; sys.stdin.read()"
    patient = replace(LIMITS, step_seconds=60)  # Filling the memory takes processor time too.
    assert "memory" in watched(hog, monkeypatch, limits=patient)


def test_waiting_uses_no_time(monkeypatch):
    assert watched("sys.stdin.read()", monkeypatch, seconds=1) is None


def test_new_workers_do_not_run_the_calling_script_again(tmp_path):
    script = """\
from concurrent.futures import ProcessPoolExecutor
from statquiz.execution.spawning import WithoutScript
print("begun")
with ProcessPoolExecutor(2, WithoutScript()) as pool:
    print(*pool.map(abs, [-1, -2, -3]))
import __main__
print(__main__.pool is pool)
"""
    command = [sys.executable, put(tmp_path / "script.py", script)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (done.stdout, done.stderr) == ("begun\n1 2 3\nTrue\n", "")


def test_a_plot_can_be_drawn_where_ipython_is_not_installed():
    program = """\
from statquiz.execution.child import stand_ins
stand_ins.find_spec = lambda name: None
stand_ins.stand_in_for_modules()
import matplotlib
matplotlib.use("agg")
import matplotlib.pyplot as plt
from IPython.display import display
display(plt.plot([1, 2]))
"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=120)
