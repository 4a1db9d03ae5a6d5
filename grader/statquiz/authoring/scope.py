"""The names that an exercise defines, and the check that each formula and text keeps to them."""

from __future__ import annotations

import keyword
from collections.abc import Collection, Iterable, Mapping
from typing import Any

from statquiz.authoring.document import Node
from statquiz.errors import AuthorError, Place, suggest
from statquiz.formulas.formula import Formula
from statquiz.formulas.syntax import uncommented
from statquiz.prose.prose import Prose

_RESERVED = ("draw", "key", "options", "true", "false")


class Scope:
    """`defined` says of every name in the file what it is: a param, a part and so on."""

    def __init__(self, functions: Mapping[str, Any]) -> None:
        self.functions = functions
        self.defined: dict[str, str] = {}
        self.working: dict[str, Formula] = {}
        self.variables: dict[str, tuple[float, ...]] = {}

    def define(self, key: Node, what: str) -> str:
        name = identifier(key)
        if name == "none":
            raise key.error("`none` has a meaning of its own in Jinja.", "Call it `none_`.")
        if name in self.defined:
            raise key.error(f"`{name}` is already {self.defined[name]}.", "Rename one of them.")
        self.defined[name] = what
        return name

    def formula(self, node: Node, visible: Collection[str], *, working: bool = True) -> Formula:
        return self.compile(formula_text(node), node.text_place, visible, working=working)

    def formulas(self, node: Node | None, visible: Collection[str]) -> tuple[Formula, ...]:
        """A list of formulas, with those that YAML split at their commas put together again."""
        found: list[Formula] = []
        pieces: list[str] = []
        for item in node.items() if node else ():
            pieces.append(formula_text(item))
            text = ", ".join(pieces)
            if text.count("(") <= text.count(")") or not (node and node.is_inline):
                found.append(self.compile(text, item.text_place, visible))
                pieces.clear()
        if node and pieces:
            self.compile(", ".join(pieces), node.place, visible)
        return tuple(found)

    def compile(
        self, text: str, place: Place, visible: Collection[str], *, working: bool = True
    ) -> Formula:
        steps = self.working if working else {}
        formula = Formula(text, place, {k: v for k, v in steps.items() if k not in visible})
        for name in formula.calls:
            if not callable(self.functions.get(name)):
                mend = suggest(name, self.functions, "functions")
                factors = [name] if name in self.defined else list(name)
                if all(each in self.defined for each in factors):
                    mend = f"For a product, write `{' * '.join(factors)} * (...)`."
                raise AuthorError(f"There is no function `{name}`.", mend, place)
        for name in formula.names:
            self._check(name, place, visible, "A formula may name only what comes before it.")
        return formula

    def prose(self, node: Node, visible: Collection[str]) -> Prose:
        prose = Prose(node.text(), node.text_place, node.source.picture_digests)
        return self.checked(prose, visible)

    def checked(self, prose: Prose, visible: Collection[str]) -> Prose:
        mend = "Printing it could give an answer away. Make it a param if students should see it."
        for name, place in prose.names.items():
            # Every text may ask for the quiz's language, unless the exercise has taken that name.
            if name != "language" or name in self.defined:
                self._check(name, place, visible, mend)
        return prose

    def _check(self, name: str, place: Place, visible: Collection[str], mend: str) -> None:
        if name in visible or (name in self.functions and name not in self.defined):
            return
        if name == "draw":
            raise AuthorError("`draw` cannot be used here.", "Draw it under `params`.", place)
        if name in self.defined:
            problem = f"`{name}` is {self.defined[name]}, which cannot be used here."
            raise AuthorError(problem, mend, place)
        mend = suggest(name, [*visible, *self.working])
        if "draw" in visible and not mend.startswith("Did"):
            mend += f""" For text, write `'{name}'` in a formula, or `"'{name}'"` alone."""
        if name in ("np", "numpy", "math", "statref"):
            mend = f"Leave out `{name}.`: functions such as `sqrt` go by their own names."
        raise AuthorError(f"Nothing is called `{name}`.", mend, place)


def identifier(key: Node) -> str:
    name = key.scalar()
    if keyword.iskeyword(name) or name in _RESERVED:
        other = "`rate` or `lam`" if name == "lambda" else f"`{name}_`"
        raise key.error(f"`{name}` has a meaning of its own in formulas.", f"Call it {other}.")
    if not (name.isidentifier() and name.isascii()) or name.startswith("_"):
        raise key.error(
            f"`{name}` cannot be a name in a formula.",
            "Start with a letter, and use only a to z, digits and underscores.",
        )
    return name


def formula_text(node: Node) -> str:
    """A formula, also where YAML has read its brackets as a list or a mapping."""
    if node.is_list:
        return f"[{_joined(node, map(formula_text, node.items()))}]"
    if node.is_inline:
        return node.written
    if node.is_mapping:
        return (
            "{"
            + "".join(f"{k.scalar()}: {uncommented(formula_text(v))}, " for k, v in node.entries())
            + "}"
        )
    if node.is_folded and uncommented(node.scalar()) != node.scalar():
        raise node.error(
            "YAML joins these lines, so the comment would swallow the rest of the formula.",
            "Start the block with `|`, or move the comment above the key.",
        )
    return node.scalar()


def _joined(node: Node, texts: Iterable[str]) -> str:
    # In brackets, quotes are Python's own: ['upper', 'lower'] is two strings.
    return node.written[1:-1] if node.is_inline else ", ".join(map(uncommented, texts))
