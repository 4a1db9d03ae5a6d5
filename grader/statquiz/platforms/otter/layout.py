"""Otter's folders. The upload is moved aside, so that Otter itself never reads or runs it."""

from __future__ import annotations

from pathlib import Path

BUNDLE = "statquiz-bundle"
UPLOAD = "upload"
_OTTERS_OWN = ("__init__.py", "tests", BUNDLE)
_EMPTY_NOTEBOOK = '{"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}'


def prepare(root: Path, stand_in: str = "nothing.py") -> None:
    """Move the upload, unless that was done, and leave an empty file called `stand_in`."""
    upload, metadata = root / UPLOAD, root / "submission_metadata.json"
    if upload.exists():
        return
    upload.mkdir(mode=0o700)
    for path in list((root / "submission").iterdir()):
        if path.name not in _OTTERS_OWN:
            path.rename(upload / path.name)
    (root / "submission" / stand_in).write_text(_EMPTY_NOTEBOOK * stand_in.endswith(".ipynb"))
    if not metadata.exists() or not metadata.stat().st_size:  # As `otter grade` leaves it.
        metadata.write_text("{}")
