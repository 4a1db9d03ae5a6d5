"""Students' code is run in the background, so that no page waits for it."""

from __future__ import annotations

import logging
import queue
import threading
from collections.abc import Callable

from statquiz.causes import Cause, Why
from statquiz.execution.answers import job_digest
from statquiz.execution.job import Job, NotRun, Reply
from statquiz.execution.supervisor import run

_RUNS_AT_ONCE = 2


class CodeQueue:
    """Each student has at most one place in it, so one endless loop cannot fill it.

    Only with `trust_code` is code run where it cannot be isolated.
    """

    def __init__(self, *, trust_code: bool = False) -> None:
        self._trust_code = trust_code
        self._queue: queue.Queue[tuple[str, Callable[[], object]]] = queue.Queue()
        self._lock = threading.Lock()
        self._waiting: set[str] = set()
        self._threads = 0
        self._is_stopped = False
        # What the record does not keep, since it may be this machine's fault. `grade` tries again.
        self._failed: dict[str, Reply | Cause] = {}

    def __len__(self) -> int:
        """How many students' code is waiting or running."""
        return len(self._waiting)

    def add(self, student: str, marking: Callable[[], object]) -> None:
        """Have `marking` called in the background, unless this student is in the queue already."""
        with self._lock:
            if student in self._waiting:
                return
            self._waiting.add(student)
            self._queue.put((student, marking))
            if self._threads < _RUNS_AT_ONCE:
                self._threads += 1
                # Unlike an executor's, these threads do not keep a stopped server alive.
                threading.Thread(target=self._work, daemon=True).start()

    def join(self) -> None:
        """Wait until the queue is empty."""
        self._queue.join()

    def stop(self) -> None:
        """The files are about to close, so a marking that fails from now on is no fault."""
        self._is_stopped = True

    def recall(self, job: Job) -> Reply | None:
        """What came of a job that failed here before, if it did. Raises `NotRun`."""
        found = self._failed.get(job_digest(job))
        if isinstance(found, Cause):
            raise NotRun(found)
        return found

    def run(self, job: Job) -> Reply:
        """Run a job now, unless it failed here before. Raises `NotRun`."""
        try:
            reply = self.recall(job) or run(job, trust_code=self._trust_code)
        except (NotRun, OSError) as error:
            cause = error.cause if isinstance(error, NotRun) else Why.CODE_STOPPED(str(error))
            self._failed[job_digest(job)] = cause
            raise NotRun(cause) from None
        if reply.lacks_package:
            self._failed[job_digest(job)] = reply
        return reply

    def _work(self) -> None:
        while True:
            student, marking = self._queue.get()
            try:
                marking()
            except Exception:
                if not self._is_stopped:
                    logging.getLogger("statquiz").exception("A student's code could not be marked.")
            with self._lock:
                self._waiting.discard(student)
            self._queue.task_done()
