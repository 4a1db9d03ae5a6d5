"""An author's text: Jinja, then Markdown with $math$."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from traceback import walk_tb
from typing import Any

from jinja2 import Template, UndefinedError
from jinja2.runtime import Context

from statquiz.errors import AuthorError, Place, suggest
from statquiz.prose import spans, templates
from statquiz.prose.pictures import addressed

# Most asks, options and feedback name only a few plain values, and so repeat across a class.
_PLAIN = frozenset((str, int, float, bool))
_MOST_KEPT = 256
_RESERVED = re.compile("[\ufdd0-\ufdef]")


class Prose:
    """A text that is compiled once and filled for each paper.

    `place` is the file and line of its first line. `names` are those it must be given, each
    with where it is first used. `pictures` gives the digest of each picture file by its name.
    """

    def __init__(
        self, source: str, place: Place, pictures: Mapping[str, str] | None = None
    ) -> None:
        self.source = source
        self.place = place
        self.pictures = dict(pictures or {})
        self.names: dict[str, Place] = {}
        self._text = source.replace("\r\n", "\n")
        self._inputs: frozenset[str] = frozenset()
        self._templates: dict[bool, Template] = {}
        self._filled: dict[object, str] = {}
        if reserved := _RESERVED.search(source):
            raise AuthorError(
                f"U+{ord(reserved[0]):X} is not a character that can be printed.",
                "Delete it.",
                place.below(source.count("\n", 0, reserved.start())),
            )
        self._has_jinja = bool(re.search(r"\{[{%#]", source))
        if self._has_jinja:
            tree = templates.parse(self._text, place)
            self._inputs = templates.inputs(tree)
            self.names = templates.free_names(tree, self._inputs, place)

    def __repr__(self) -> str:
        return f"Prose({self.source!r}, {self.place!r})"

    def __reduce__(self) -> tuple[type[Prose], tuple[str, Place, dict[str, str]]]:
        return Prose, (self.source, self.place, self.pictures)

    def fill(self, values: Mapping[str, Any], *, exact: bool = False) -> str:
        """The text as Markdown, with these values in it.

        With `exact`, numbers keep all their digits and any rounding is an error: that is for
        the text of a paper, where what is shown is what is marked.
        """
        key: object = exact
        if self._inputs:
            given = tuple(map(values.get, self._inputs))
            types = tuple(map(type, given))  # 1 and True are equal, but print apart.
            if not _PLAIN.issuperset(types):
                return self._markdown(self._marked(values, exact), values, exact)
            key = exact, given, types
        text = self._filled.get(key)
        if text is None:
            text = self._markdown(self._marked(values, exact), values, exact)
            if len(self._filled) < _MOST_KEPT:
                self._filled[key] = text
        return text

    def fill_each(self, values: Sequence[Mapping[str, Any]], *, exact: bool = False) -> list[str]:
        """What `fill` gives for each set of values. It is faster for texts that seldom repeat."""
        marked = [self._marked(each, exact) for each in values]
        return [self._markdown(*each, exact) for each in zip(marked, values, strict=True)]

    def _marked(self, values: Mapping[str, Any], exact: bool) -> str:
        if not self._has_jinja:
            return self._text
        if exact not in self._templates:
            self._templates[exact] = templates.compiled(self._text, self.place, exact=exact)
        return self._run(self._templates[exact], values, exact)

    def _markdown(self, marked: str, values: Mapping[str, Any], exact: bool) -> str:
        try:
            text = spans.markdown(marked)
        except AuthorError as error:
            line = (error.place and error.place.line) or 1
            if self._has_jinja:
                line = self._source_line(line, values, exact)
            raise AuthorError(error.problem, error.mend, self.place.below(line - 1)) from None
        return addressed(text, self.pictures) if self.pictures else text

    def _run(self, template: Template, values: Mapping[str, Any], exact: bool) -> str:
        sandbox = templates.SANDBOXES[exact]
        context = Context(sandbox, {**values, **sandbox.functions}, None, template.blocks)
        try:
            return "".join(template.root_render_func(context))
        except Exception as error:  # an author's expression can raise anything
            place = self.place.below(_failing_line(template, error) - 1)
            raise AuthorError(*_explained(error, values), place) from error

    def _source_line(self, filled_line: int, values: Mapping[str, Any], exact: bool) -> int:
        """Loops and conditions move lines, so fill the text again with its lines numbered."""
        template = templates.compiled(self._text, self.place, exact=exact, traced=True)
        for line in reversed(self._run(template, values, exact).split("\n")[:filled_line]):
            if templates.LINE in line:
                return int(line.split(templates.LINE)[1])
        return 1


def _failing_line(template: Template, error: Exception) -> int:
    code = template.root_render_func.__globals__
    lines = [line for frame, line in walk_tb(error.__traceback__) if frame.f_globals is code]
    return template.get_corresponding_lineno(lines[-1]) if lines else 1


def _explained(error: Exception, values: Mapping[str, Any]) -> tuple[str, str]:
    """The problem and the mend."""
    if isinstance(error, AuthorError):
        return error.problem, error.mend
    if isinstance(error, UndefinedError):
        if missing := re.fullmatch(r"'(\w+)' is undefined", str(error)):
            return f"`{missing[1]}` has no value here.", suggest(missing[1], values)
        cause = re.sub(
            r"'.* object' has no attribute '(.*)'", r"there is no field `\1`", str(error)
        )
        return f"This cannot be filled in: {cause}.", "Check the field's name, or the position."
    return (
        f"This cannot be filled in: {error}.",
        "Check what is inside the braces. A `require` can rule out the values it fails on.",
    )
