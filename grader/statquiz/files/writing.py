"""Writing into a user's folders: whole files only, and never over one of the user's own."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from statquiz.errors import InputError, Place
from statquiz.files.in_use import is_in_use, move

PathLike = str | os.PathLike[str]
#: A file's content, still to be joined. A piece that many files share is held, and sent from one
#: process to another, only once.
Pieces = tuple[bytes, ...]

#: An empty file of this name says that statquiz writes into its folder.
MARKER = ".statquiz"

# Windows keeps these names for devices, whatever follows the dot.
_DEVICE = r"(?i:con|prn|aux|nul|com\d|lpt\d) *(\.|$)"
_SAFE_NAME = re.compile(rf"(?!{_DEVICE})[a-z0-9][a-z0-9_.@+-]{{0,80}}")


def check_ours(folder: Path, names: Iterable[str], marker: Path | None = None) -> None:
    """Refuse a folder in which one of these names is already somebody else's."""
    if folder.exists() and not folder.is_dir():
        raise InputError(
            "This is a file, not a folder.", "Choose another name.", Place(str(folder))
        )
    if not (marker or folder / MARKER).exists():
        for name in names:
            if (folder / name).exists():
                raise InputError(
                    "This is there already, and statquiz did not write it.",
                    "Choose another folder, or move it away.",
                    Place(str(folder / name)),
                )


def write(path: Path, content: bytes | str) -> None:
    """Replace a file in one step, so that a half-written one is never under its name."""
    data = content.encode("utf-8", "replace") if isinstance(content, str) else content
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.write_bytes(data)
        try:
            partial.replace(path)
        except PermissionError:
            _replace_held(partial, path)
    except BaseException:
        partial.unlink(missing_ok=True)
        raise


def write_folder(path: Path, files: Mapping[str, Pieces]) -> None:
    """Make a folder of these files in one step. A name may have one inner folder, as `a/b.py`."""
    partial = path.with_name(f".{path.name}.partial")
    if partial.exists():
        shutil.rmtree(partial)
    partial.mkdir()
    for inner in {name.partition("/")[0] for name in files if "/" in name}:
        (partial / inner).mkdir()
    for name, pieces in files.items():
        # A class has so many files that making a `Path` of each would take as long as writing.
        with open(f"{partial}/{name}", "wb") as file:  # noqa: PTH123
            file.write(b"".join(pieces))
    move(partial, path)


def _replace_held(partial: Path, path: Path) -> None:
    """A file that another program holds open may stay, if it has the new content already."""
    with suppress(OSError):
        if is_in_use(path) and path.read_bytes() == partial.read_bytes():
            partial.unlink()
            return
    move(partial, path)


def file_name(text: str) -> str:
    """A student's ID as a file name that is theirs alone, on every file system."""
    if _SAFE_NAME.fullmatch(text.lower()):
        return text
    readable = re.sub(r"[^A-Za-z0-9]+", "_", text).strip("_")[:40]
    return f"{readable}~{hashlib.sha256(text.encode()).hexdigest()[:10]}"


def name_on_windows(name: str) -> str:
    """A file's name with `_` for whatever Windows allows in none: `10:30.txt` is `10_30.txt`."""
    allowed = re.sub(r'[\x00-\x1f<>:"/\\|?*]|[. ]\Z', "_", name)
    return f"_{allowed}" if re.match(_DEVICE, allowed) else allowed


def name_here(name: str) -> str:
    """The nearest name that a file can have on this system."""
    return name_on_windows(name) if sys.platform == "win32" else name


def as_paths(paths: PathLike | Iterable[PathLike] | None) -> list[Path]:
    """One path, several or none, as a list."""
    if paths is None:
        return []
    return [Path(paths)] if isinstance(paths, str | os.PathLike) else [Path(p) for p in paths]


def printable(path: PathLike) -> str:
    """A path as text that can be stored, even if its bytes are not valid in this locale."""
    return os.fspath(path).encode(errors="replace").decode()
