"""One life of the child process. Nothing that it says is trusted to be well formed."""

from __future__ import annotations

import json
import marshal
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass
from functools import cache, partial
from importlib.resources import files
from tempfile import TemporaryDirectory
from typing import IO, Any, TypeVar

from statquiz.execution import watchdog
from statquiz.execution.child.failures import stopped, too_slow
from statquiz.execution.isolation import Isolation, libraries
from statquiz.execution.job import Job, Limits, Reply
from statquiz.execution.r_installation import installed_r

# A step that waits uses no processor time. It gets this many times its limit on the clock, and
# a little more for a machine that stalls.
CLOCK_FACTOR = 4
CLOCK_GRACE = 3.0
# Starting is not the student's doing, and a virus scanner can make it slow.
_SECONDS_TO_START = 60

T = TypeVar("T")

_CHILD = "statquiz.execution.child"
# What is sent to the child. Each comes after those that it imports, and the runner is the last.
_SHARED = ("confinement", "plain", "failures", "dependence", "cutting", "session")
_OF_PYTHON = ("function_values", "stand_ins", "statements", "python_names", "python")
_MODULES = {
    "python": ("statquiz.answers.frames", *(f"{_CHILD}.{each}" for each in _SHARED + _OF_PYTHON)),
    "r": tuple(f"{_CHILD}.{each}" for each in (*_SHARED, "r")),
}
_R_FILES = ("plain.R", "names.R", "failures.R", "stand_ins.R", "tidyverse.R", "runner.R")
_BOOT = """
import marshal, sys
modules, job = marshal.load(sys.stdin.buffer)
for name, code in modules:
    module = sys.modules[name] = type(sys)(name)
    exec(code, vars(module))
module.main(job)
"""
_ENVIRONMENT = {
    **dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1"),
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "MPLBACKEND": "agg",
    "MALLOC_ARENA_MAX": "1",
}


@dataclass(frozen=True, slots=True)
class Death:
    """The step in which the child ended early; none if it had not begun."""

    step: str
    problem: str


@dataclass(frozen=True, slots=True)
class Child:
    """A running child. Ask for its `reply` first, and then for any calls."""

    process: subprocess.Popen[bytes]
    lines: queue.SimpleQueue[bytes]
    requests: queue.SimpleQueue[bytes]
    limits: Limits
    deadline: float
    language: str

    def reply(self) -> Reply | Death:
        """What the cells gave. Its functions are there, but have not been called."""
        return _listen(self, _reply_reader())

    def call(self, label: str, arguments: tuple[Any, ...]) -> dict[str, Any] | Death:
        self.requests.put(marshal.dumps((label, arguments)))
        return _listen(self, lambda line: dict(json.loads(line)))


@contextmanager
def started(
    isolation: Isolation, job: Job, fatal: Mapping[str, str], deadline: float
) -> Iterator[Child]:
    """Start on the job, but for the `fatal` steps. The child is gone when the block ends."""
    with TemporaryDirectory(prefix="statquiz-", ignore_cleanup_errors=True) as scratch:
        setting: dict[str, object] = {
            "folder": isolation.folder or scratch,
            "user": isolation.user,
            "strict": isolation.strict,
            "libraries": libraries(),
            "fatal": dict(fatal),
            "calls": (),  # Their inputs are sent one at a time, once the cells have been run.
            "functions": {call.label: call.name for call in job.calls},
        }
        if job.language == "r":
            r = installed_r()
            isolation = isolation.showing(r.paths)
            setting["r"] = {"program": r.program, "environment": r.environment, "code": _r_code()}
        request = marshal.dumps((_modules(job.language), asdict(job) | setting))
        # Windows cannot start Python without SYSTEMROOT.
        kept = {name: os.environ[name] for name in ("SYSTEMROOT",) if name in os.environ}
        with watchdog.start(
            [*isolation.command, "-sSB", "-c", _BOOT],
            job.limits,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=scratch,
            env=_ENVIRONMENT | kept,
        ) as child:
            assert child.stdin and child.stdout
            lines: queue.SimpleQueue[bytes] = queue.SimpleQueue()
            requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
            requests.put(request)
            guard = watchdog.Watchdog(child.pid, job.limits, partial(_say_fatal, lines))
            reading = (child.stdout, job.limits.reply_bytes, lines, guard)
            threads = [
                threading.Thread(target=_read, args=reading),
                threading.Thread(target=_write, args=(child.stdin, requests)),
            ]
            for thread in threads:
                thread.daemon = True
                thread.start()
            try:
                with guard.watching():
                    yield Child(child, lines, requests, job.limits, deadline, job.language)
            finally:
                _end(child)
                requests.put(b"")
                for thread in threads:
                    thread.join()


@cache
def _modules(language: str) -> list[tuple[str, bytes]]:
    places = ((name, *name.rsplit(".", 1)) for name in _MODULES[language])
    return [(name, (files(package) / f"{own}.py").read_bytes()) for name, package, own in places]


@cache
def _r_code() -> str:
    return "\n".join((files(_CHILD) / "in_r" / name).read_text("utf-8") for name in _R_FILES)


@cache
def _reply_reader() -> Callable[[bytes], Reply]:
    from pydantic import TypeAdapter

    return TypeAdapter(Reply).validate_json


def _read(
    pipe: IO[bytes], allowed: int, lines: queue.SimpleQueue[bytes], guard: watchdog.Watchdog
) -> None:
    while line := pipe.readline(allowed):
        guard.begin_step()
        allowed -= len(line)
        lines.put(line)
    lines.put(b"")


def _say_fatal(lines: queue.SimpleQueue[bytes], problem: str) -> None:
    """Add the line by which the child itself would say that it has passed a limit."""
    lines.put(json.dumps(["fatal", problem]).encode())


def _write(pipe: IO[bytes], requests: queue.SimpleQueue[bytes]) -> None:
    """In a thread of its own, since a child that does not read would block it for good."""
    with suppress(OSError), pipe:
        while request := requests.get():
            pipe.write(request)
            pipe.flush()


def _listen(running: Child, read: Callable[[bytes], T]) -> T | Death:
    """Each line is `["step", name]` or `["fatal", problem]`, or at last an object to `read`."""
    limits = running.limits
    step, patience = "", limits.step_seconds * CLOCK_FACTOR + CLOCK_GRACE
    while True:
        try:
            seconds = patience if step else max(patience, _SECONDS_TO_START)
            left = running.deadline - time.monotonic()
            line = running.lines.get(timeout=max(0, min(seconds, left)))
        except queue.Empty:
            return Death(step, too_slow(limits.step_seconds))
        try:
            if line.startswith(b"{"):
                return read(line)
            word, text = json.loads(line)
        except (ValueError, TypeError, RecursionError):
            if not line and _used_its_time(running.process):
                return Death(step, too_slow(limits.step_seconds))
            return Death(step, stopped(running.language))
        if word != "step":
            return Death(step, str(text)[:200])
        step = str(text)


def _used_its_time(child: subprocess.Popen[bytes]) -> bool:
    if sys.platform == "win32":
        return False
    with suppress(subprocess.TimeoutExpired):
        # Bubblewrap reports a signal as a shell does.
        return child.wait(1) in (-signal.SIGXCPU, 128 + signal.SIGXCPU)
    return False


def _end(child: subprocess.Popen[bytes]) -> None:
    if sys.platform != "win32" and child.returncode is None:
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    child.kill()
