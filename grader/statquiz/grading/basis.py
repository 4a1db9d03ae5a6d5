"""A digest of all that a student's result and page are worked out from: its *basis*.

`do_task` is a pure function of the sources, the task and the time. So while their digest and the
installed programs stay the same, grading the student again would give what it gave before.
"""

from __future__ import annotations

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import statref
from statquiz.grading.quiz_state import Task
from statquiz.roster.class_list import Enrolment
from statquiz.storage.codec import SOURCES
from statquiz.storage.stamps import file_stamp


def quiz_basis(packed_sources: bytes) -> str:
    """A digest of a quiz's sources. It leaves out the class, of which each case has its share."""
    sources = replace(SOURCES.unpack(packed_sources), enrolment=Enrolment())
    return hashlib.sha256(SOURCES.json(sources)).hexdigest()


def basis(quiz: str, task: Task, now: datetime) -> str:
    """The basis of one student's result at this time. `quiz` is the `quiz_basis`."""
    # A picture is named by its digest, and the case has those names.
    runs, stage = sorted(task.runs.items()), task.case.policy.stage(now)
    digest = hashlib.sha256(ascii((_INSTALLED, quiz, task.case, runs, stage)).encode())
    for code, body in sorted(task.bodies.items()):
        digest.update(f"{code} {len(body)}".encode() + body)
    return digest.hexdigest()


def _installed() -> Iterator[object]:
    """Python's version, that of every package, and each of our own files, which may be edited."""
    yield sys.version
    for folder in sys.path:
        with suppress(OSError):
            names = os.listdir(folder)  # noqa: PTH208
            yield from sorted(name for name in names if name.endswith(".dist-info"))
    for package in (Path(__file__).parents[1], Path(statref.__file__).parent):
        for folder, inner, names in os.walk(package):
            # The ledger has its own copy of each exercise.
            inner[:] = sorted(set(inner) - {"__pycache__", "bank"})
            yield [file_stamp(f"{folder}/{name}") for name in sorted(names)]


# Taken as the program is loaded, since a process runs on unchanged after an upgrade.
_INSTALLED = hashlib.sha256(ascii(list(_installed())).encode()).hexdigest()
