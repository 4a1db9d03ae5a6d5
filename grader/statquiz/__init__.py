"""Auto-graded probability and statistics exercises, with a different paper for every student.

Each command is a function here, and docs/python.md describes them. They and the types of their
results are imported on first use, so that `--help` is quick.
"""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

from statquiz.errors import StatquizError

if TYPE_CHECKING:
    from statquiz.checks.findings import Checked
    from statquiz.commands.backup import BackedUp, backup
    from statquiz.commands.build import Built, build
    from statquiz.commands.check import check
    from statquiz.commands.demo import Demonstrated, demo
    from statquiz.commands.explain import explain
    from statquiz.commands.grade import Graded, grade
    from statquiz.commands.init import init
    from statquiz.commands.list import Listed, list_exercises
    from statquiz.commands.new import new
    from statquiz.commands.open_quiz import BuiltQuiz, open_quiz
    from statquiz.commands.preview import preview
    from statquiz.commands.restore import Restored, restore
    from statquiz.commands.send import Mailed, send
    from statquiz.grading.result import Result
    from statquiz.grading.term import Standing
    from statquiz.marking.marks import Mark
    from statquiz.papers.paper import Paper
    from statquiz.platforms.export import Exported, export
    from statquiz.web.practice.alone import practice
    from statquiz.web.serve import Serving, serve

    list = list_exercises

# `list` is left out, since `import *` would hide the built-in.
__all__ = [
    "BackedUp",
    "Built",
    "BuiltQuiz",
    "Checked",
    "Demonstrated",
    "Exported",
    "Graded",
    "Listed",
    "Mailed",
    "Mark",
    "Paper",
    "Restored",
    "Result",
    "Serving",
    "Standing",
    "StatquizError",
    "backup",
    "build",
    "check",
    "demo",
    "explain",
    "export",
    "grade",
    "init",
    "new",
    "open_quiz",
    "practice",
    "preview",
    "restore",
    "send",
    "serve",
]

_MODULES = {
    "checks.findings": ("Checked",),
    "commands.backup": ("backup", "BackedUp"),
    "commands.build": ("build", "Built"),
    "commands.check": ("check",),
    "commands.demo": ("demo", "Demonstrated"),
    "commands.explain": ("explain",),
    "commands.grade": ("grade", "Graded"),
    "commands.init": ("init",),
    "commands.list": ("list", "Listed"),
    "commands.new": ("new",),
    "commands.open_quiz": ("open_quiz", "BuiltQuiz"),
    "commands.preview": ("preview",),
    "commands.restore": ("restore", "Restored"),
    "commands.send": ("send", "Mailed"),
    "grading.result": ("Result",),
    "grading.term": ("Standing",),
    "marking.marks": ("Mark",),
    "papers.paper": ("Paper",),
    "platforms.export": ("export", "Exported"),
    "web.practice.alone": ("practice",),
    "web.serve": ("serve", "Serving"),
}


def __getattr__(name: str) -> Any:
    for module, names in _MODULES.items():
        if name in names:
            found = import_module(f"statquiz.{module}")
            return found.list_exercises if name == "list" else getattr(found, name)
    raise AttributeError(f"module 'statquiz' has no attribute {name!r}")
