"""An author's text: Jinja, then Markdown with $math$."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from jinja2 import StrictUndefined, TemplateError, meta
from jinja2.sandbox import SandboxedEnvironment

from statquiz.authoring import numerals
from statquiz.errors import AuthorError, Place


def _shown(value: Any) -> str:
    if isinstance(value, str | bool | StrictUndefined):
        return str(value)
    if hasattr(value, "__len__"):
        return ", ".join(map(_shown, value))
    return numerals.numeral(value)


_JINJA = SandboxedEnvironment(undefined=StrictUndefined, finalize=_shown)
_JINJA.filters.update(
    percent=lambda x, places=None: numerals.numeral(100 * x) + r"\%",
    fixed=numerals.fixed,
    sig=numerals.significant,
    money=lambda x: r"\$" + numerals.fixed(x, 2),
    thousands=lambda x: f"{x:,}",
    series=_shown,
)


class Prose:
    """A text that is compiled once and filled for each paper."""

    def __init__(self, source: str, place: Place) -> None:
        self.source = source
        self.place = place
        try:
            self._template = _JINJA.from_string(source)
        except TemplateError as error:
            raise AuthorError(str(error), place=place) from None
        self.names = dict.fromkeys(meta.find_undeclared_variables(_JINJA.parse(source)), place)

    def fill(self, values: Mapping[str, Any], *, exact: bool = False) -> str:
        """The text as Markdown, with these values in it."""
        try:
            return self._template.render(values)
        except TemplateError as error:
            raise AuthorError(str(error), place=self.place) from None
