"""A cheap sign that files have changed, for whatever must look before every request or mail."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from statquiz.files.writing import PathLike
from statquiz.storage.folder import names_for


def file_stamp(path: PathLike) -> str:
    """Differs once the file has been written to, replaced or copied. Empty if it is not there."""
    try:
        stat = os.stat(path)  # noqa: PTH116
    except OSError:
        return ""
    return f"{stat.st_size} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def file_stamper(*paths: Path) -> Callable[[], object]:
    """A function whose value changes when one of these is saved, also as `Students.csv.txt`."""
    folders = {
        folder: re.compile("|".join(names_for(p) for p in paths if p.parent == folder))
        for folder in {path.parent for path in paths}
    }

    def stamp() -> object:
        found = {}
        for folder, names in folders.items():
            # A folder may not exist yet, and a file may be replaced while it is looked at.
            with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
                # Making a `Path` of every name would cost more than all the rest.
                for name in filter(names.fullmatch, os.listdir(folder)):  # noqa: PTH208
                    stat = (folder / name).stat()
                    found[folder, name] = stat.st_mtime_ns, stat.st_size
        return found

    return stamp
