"""Auto-graded probability and statistics exercises, with a different paper for every student.

Each command is a function here. They are imported on first use, so that `--help` is quick.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from statquiz.errors import StatquizError

if TYPE_CHECKING:
    from statquiz.platforms.exporting import export
    from statquiz.web.practising import practice
    from statquiz.web.serving import serve
    from statquiz.workflows.browsing import list_exercises
    from statquiz.workflows.building import build
    from statquiz.workflows.checking import check
    from statquiz.workflows.demonstration import demo
    from statquiz.workflows.explaining import explain
    from statquiz.workflows.grading import grade
    from statquiz.workflows.previewing import preview
    from statquiz.workflows.scaffolding import init, new

    list = list_exercises

# `list` is left out, since `import *` would hide the built-in.
__all__ = [
    "StatquizError",
    "build",
    "check",
    "demo",
    "explain",
    "export",
    "grade",
    "init",
    "new",
    "practice",
    "preview",
    "serve",
]

_FUNCTIONS = {
    "build": "workflows.building:build",
    "check": "workflows.checking:check",
    "demo": "workflows.demonstration:demo",
    "explain": "workflows.explaining:explain",
    "export": "platforms.exporting:export",
    "grade": "workflows.grading:grade",
    "init": "workflows.scaffolding:init",
    "list": "workflows.browsing:list_exercises",
    "new": "workflows.scaffolding:new",
    "preview": "workflows.previewing:preview",
    "practice": "web.practising:practice",
    "serve": "web.serving:serve",
}


def __getattr__(name: str) -> Any:
    if name not in _FUNCTIONS:
        raise AttributeError(f"module 'statquiz' has no attribute {name!r}")
    module, function = _FUNCTIONS[name].split(":")
    return getattr(import_module(f"statquiz.{module}"), function)
