"""How page templates are compiled, so that a class's pages are filled in quickly.

A marked paper prints some 650 values and makes 250 calls. Jinja wraps each value in a new `Markup`
only to join it to the next, asks at each call whether the callee wants the template's context, and
matches a macro's arguments by name even when all are given in order. It also reads each attribute
through two calls, in case a key is meant.
"""

from __future__ import annotations

import re
from collections.abc import Callable, MutableMapping
from typing import Any

from jinja2 import Environment, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Macro
from markupsafe import Markup, escape

_has_markup = re.compile("[&<>'\"]").search
_new = str.__new__
#: The templates that are filled in for each student. In these, `a.b` is never `a["b"]`.
_PLAIN_ATTRIBUTES = (
    *("base.html", "paper.html", "question.html", "widgets.html"),
    *("feedback.html", "marked.html", "key.html", "verdicts.html"),
)


def printed(value: object) -> str:
    """The same text as `escape` gives, but not always as `Markup`."""
    if type(value) is Markup or (type(value) is str and not _has_markup(value)):
        return value
    return str(value) if type(value) is int else escape(value)


def macro(environment: Environment, body: Callable[..., str], *details: Any) -> Callable[..., str]:
    """Stands for Jinja's `Macro`, which it leaves all but the plainest calls to."""
    _, names, takes_kwargs, takes_varargs, takes_caller, _ = details
    is_plain = not (takes_kwargs or takes_varargs or "caller" in names)
    count = len(names) if is_plain else -1

    def call(*args: Any, **kwargs: Any) -> str:
        if len(args) == count:
            if not (kwargs or takes_caller):
                return _new(Markup, body(*args))
            if takes_caller and list(kwargs) == ["caller"]:
                return _new(Markup, body(*args, kwargs["caller"]))
        return Macro(environment, body, *details)(*args, **kwargs)

    return call


class PageCode(CodeGenerator):
    """For an environment that always escapes, is not sandboxed, and uses no `pass_context`."""

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(node, frame)
        self.writeline(f"from {__name__} import macro as Macro, printed as escape")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        """Write `f(...)` in place of `context.call(f, ...)`."""
        self.visit(node.node, frame)
        if node.kwargs or node.dyn_args or node.dyn_kwargs or forward_caller:
            self.write("(*()")  # The signature puts a comma before every argument.
            self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        else:
            self.write("(")
            for argument in node.args:
                self.visit(argument, frame)
                self.write(", ")
        self.write(")")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if self.name not in _PLAIN_ATTRIBUTES:
            super().visit_Getattr(node, frame)
            return
        self.visit(node.node, frame)
        self.write(f".{node.attr}")


class PageEnvironment(Environment):
    """Compiles with `PageCode`. Its globals must all be set before a template is loaded."""

    code_generator_class = PageCode

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, which each page reads many times faster than Jinja's view of the original."""
        return {**self.globals, **(d or {})}
