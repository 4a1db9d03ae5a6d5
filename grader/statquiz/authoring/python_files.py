"""Running an instructor's own Python: `reference.py` and the model solutions."""

from __future__ import annotations

import inspect
import sys
import traceback
import types
from functools import cache
from typing import Any

from statquiz.authoring.source import Source
from statquiz.authoring.starter import if_left_over
from statquiz.errors import AuthorError, Place
from statquiz.formulas.functions import FUNCTIONS
from statquiz.formulas.own_python import given_pandas


@cache
def available_functions(reference: Source | None) -> dict[str, Any]:
    """The built-in functions and constants by name, with those of a course's `reference.py`.

    The file is run once, however many exercises use it.
    """
    if reference is None:
        return FUNCTIONS
    own = vars(run_module(reference, "reference")).items()
    return FUNCTIONS | {
        name: given_pandas(each)
        for name, each in own
        if not name.startswith("_") and not inspect.ismodule(each)
    }


def run_module(source: Source, name: str) -> types.ModuleType:
    """Run one of the instructor's own Python files."""
    module = types.ModuleType(f"{name}_{abs(hash(source))}")
    sys.modules[module.__name__] = module  # `dataclass` looks its module up there.
    try:
        exec(compile(source.text, source.name, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise python_error(error, source) from None
    return module


def python_error(error: BaseException, source: Source) -> AuthorError:
    """An exception from the instructor's Python, at the last line of theirs that it passed."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == source.name]
    line = lines[-1] if lines else getattr(error, "lineno", None)
    problem = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
    return AuthorError(
        problem, if_left_over(source) or "Mend this Python.", Place(source.name, line)
    )
