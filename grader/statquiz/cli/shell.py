"""Commands as the user would type them."""

from __future__ import annotations

import os
import shlex
import subprocess


def command(*words: object) -> str:
    """A statquiz command, quoted so that it can be pasted into this system's shell."""
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join(["statquiz", *map(str, words)])
