"""The shape of a calculation."""

from __future__ import annotations

from msgspec import Struct

from statquiz.answers.parsing.readings import Number


class Name(Struct, frozen=True):
    """A word that stands for a value."""

    name: str


class Operation(Struct, frozen=True):
    """A sign or a function, with what it acts on."""

    name: str
    operands: tuple[Node, ...]


Node = Number | Name | Operation


def has_percent(node: Node) -> bool:
    return isinstance(node, Operation) and (
        node.name == "%" or any(map(has_percent, node.operands))
    )
