"""The parts that are several boxes under one ask: tables, and lists to match."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace

from msgspec import Struct, structs

from statquiz.authoring.compound import around
from statquiz.authoring.document import Node
from statquiz.authoring.exercise import PartRule, Text
from statquiz.authoring.scope import Scope
from statquiz.formulas.formula import Formula
from statquiz.prose.prose import Prose

TABLE, MATCH = "table", "match"
MOST_ROWS = 30
MOST_COLUMNS = 8
MOST_BOXES = 40
# In `given:`, these stand for a cell that is asked for and for one that stays empty.
ASKED, EMPTY = "?", "-"


class Layout(Struct, frozen=True):
    """A table's labels. `given` holds the cells that are not asked for, by row and column."""

    name: str
    rows: list[Node]
    columns: list[Node]
    given: dict[tuple[int, ...], Node]

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self.rows), len(self.columns)) if self.columns else (len(self.rows),)

    def boxes(self) -> dict[str, tuple[int, ...]]:
        """The name of each box's part, with its row and any column, counted from 0."""
        return {self._name(at): at for row in self._cells() for at in row if at not in self.given}

    def array(self) -> str:
        """A formula for all the cells, in which an empty one is 0."""
        rows = [", ".join(map(self._formula, row)) for row in self._cells()]
        return f"array([{', '.join(f'[{row}]' if self.columns else row for row in rows)}])"

    def _cells(self) -> list[list[tuple[int, ...]]]:
        columns: list[tuple[int, ...]] = [(i,) for i in range(len(self.columns))] or [()]
        return [[(row, *column) for column in columns] for row in range(len(self.rows))]

    def _name(self, at: tuple[int, ...]) -> str:
        return "_".join((self.name, *(str(index + 1) for index in at)))

    def _formula(self, at: tuple[int, ...]) -> str:
        if at not in self.given:
            return self._name(at)
        return "0" if _written(self.given[at]) == EMPTY else f"({_written(self.given[at])})"


def read_layout(name: str, node: Node, scope: Scope) -> Layout | None:
    """The rows and columns of a part, or None if it is a single box."""
    fields = node.by_key()
    kind = fields["kind"].scalar().strip().lower() if "kind" in fields else ""
    if kind not in (TABLE, MATCH):
        return None
    columns = fields["columns"].items() if kind == TABLE and "columns" in fields else []
    if kind == TABLE and "columns" in fields and not 2 <= len(columns) <= MOST_COLUMNS:
        raise fields["columns"].error(
            f"A table has from 2 to {MOST_COLUMNS} columns.", "For one column, remove `columns:`."
        )
    rows = fields["rows"].items() if "rows" in fields else []
    fewest = 1 if columns else 2
    if not fewest <= len(rows) <= MOST_ROWS:
        raise fields.get("rows", node).error(
            f"A {kind} has from {fewest} to {MOST_ROWS} rows.", "List their labels under `rows:`."
        )
    given = _given(fields["given"], rows, columns) if kind == TABLE and "given" in fields else {}
    for cell in given.values():
        if _written(cell) != EMPTY:
            scope.formula(cell, scope.defined, working=False)
    layout = Layout(name, rows, columns, given)
    if not 1 <= len(layout.boxes()) <= MOST_BOXES:
        raise fields.get("given", node).error(
            f"A table asks for from 1 to {MOST_BOXES} cells.",
            f"Under `given:`, write `'{ASKED}'` for just those that students fill in.",
        )
    return layout


def cells(
    table: PartRule,
    layout: Layout,
    fields: Mapping[str, Node],
    scope: Scope,
    params: Collection[str],
) -> list[PartRule]:
    """A part for each box. A mistake counts in the boxes where it makes a difference."""
    boxes = layout.boxes()
    rows = [scope.prose(label, params) for label in layout.rows]
    columns = [scope.prose(label, params) for label in layout.columns]
    ask = _with_grid(fields["ask"], layout, scope, params) if columns else table.ask

    def cell(name: str, at: tuple[int, ...]) -> PartRule:
        picked = "a"
        for index, size, noun in zip(at, layout.shape, ("rows", "columns"), strict=False):
            picked = f"table_cell({picked}, {index}, {size}, '{noun}')"

        def of(formula: Formula) -> Formula:
            return around(picked, formula)

        def differs(wrong: Formula, when: Formula | None) -> Formula:
            always = Formula("True", wrong.place)
            return around("c and a != b", of(wrong), of(table.answer), when or always)

        row: Text = rows[at[0]]
        if columns:
            both = f"{_line(row.source)}, {_line(columns[at[1]].source)}"
            row = Prose(both, row.place, fields["ask"].source.picture_digests)
        return replace(
            table,
            name=name,
            ask=ask,
            table=table.name,
            cell=at,
            row=row,
            answer=of(table.answer),
            also=tuple(map(of, table.also)),
            points=table.points / len(boxes),
            mistakes=tuple(
                structs.replace(each, answer=of(each.answer), when=differs(each.answer, each.when))
                for each in table.mistakes
            ),
        )

    return [cell(name, at) for name, at in boxes.items()]


def _given(node: Node, rows: list[Node], columns: list[Node]) -> dict[tuple[int, ...], Node]:
    if not columns:
        raise node.error("Only a table with `columns:` has given cells.", "Leave those rows out.")
    grid = [row.items() for row in node.items()]
    if [len(row) for row in grid] != [len(columns)] * len(rows):
        raise node.error(
            f"This table has {len(rows)} rows of {len(columns)} cells.",
            f"List each row, with `'{ASKED}'` for a cell to fill in and `'{EMPTY}'` for an empty"
            " one. Put a formula that has a comma or square brackets in quotes.",
        )
    return {
        (i, j): cell
        for i, row in enumerate(grid)
        for j, cell in enumerate(row)
        if _written(cell) != ASKED
    }


def _with_grid(ask: Node, layout: Layout, scope: Scope, params: Collection[str]) -> Prose:
    """The ask, followed by the table with its given cells filled in."""

    def printed(at: tuple[int, ...]) -> str:
        if at not in layout.given:
            return ASKED
        cell = layout.given[at]
        if _written(cell) == EMPTY:
            return ""
        text = f"{{{{ {_written(cell)} }}}}"
        return scope.checked(Prose(text, cell.place), params).source

    columns = range(len(layout.columns))
    lines = [
        ["", *(_line(each.text()) for each in layout.columns)],
        ["-", *("-:" for _ in columns)],
    ]
    for i, label in enumerate(layout.rows):
        lines.append([_line(label.text()), *(printed((i, j)) for j in columns)])
    grid = "\n".join(f"| {' | '.join(line)} |" for line in lines)
    return Prose(f"{ask.text().rstrip()}\n\n\n{grid}\n", ask.text_place, ask.source.picture_digests)


def _written(cell: Node) -> str:
    return cell.scalar().strip()


def _line(text: str) -> str:
    return " ".join(text.split())
