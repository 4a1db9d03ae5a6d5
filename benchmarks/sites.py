"""A real `statquiz serve` or `practice` in a process of its own."""

from __future__ import annotations

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO


@contextmanager
def running(
    *arguments: object, log: IO[str] | None = None
) -> Iterator[tuple[subprocess.Popen[str], str]]:
    """The process, once it listens, and its address."""
    command = [sys.executable, "-u", "-m", "statquiz", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            assert process.stdout
            found = re.search(r"http://\S+[^. ]", process.stdout.readline())
            assert found, "the server did not start"
            yield process, found[0]
        finally:
            process.kill()
