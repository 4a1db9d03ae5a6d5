"""Formulas: Python expressions, checked and compiled once, then evaluated for every paper."""

from __future__ import annotations

import ast
import copy
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import islice
from typing import Any, cast

from statquiz.errors import AuthorError, Place
from statquiz.formulas.operators import OPERATORS
from statquiz.formulas.syntax import brief, parsed, refusal, uncommented
from statref import SIMULATORS

# Steps of the working that each name the last one twice would double a formula without end.
MOST_TERMS = 10_000

# Prefixes that no author can type keep three sorts of name apart, so that `mean: mean(data)` works.
_FUNCTION, _LOCAL, _OPERATOR = "call ", "local ", "operator "
_GLOBALS: dict[str, Any] = {_OPERATOR + name: each for name, each in OPERATORS.items()}
# NumPy imports through its caller on the first `x.max()`. No formula can name a builtin.
_GLOBALS["__builtins__"] = {"__import__": __import__}
_STEPS = f"{_LOCAL} steps"
_WORKING = "working "
_ARGUMENTS = {name: f"the {name}" for name in ("values", "functions", "worked")}
# A reference function that takes another function, and where among its arguments.
_TAKES_FUNCTION = {"bootstrap": 1}

#: The steps of the working that have been evaluated on one variant: each result, whether it can be
#: changed in place, and all that it was computed from. They stand under the step and the
#: identities of those inputs.
Worked = dict[tuple[Any, ...], tuple[Any, bool, object]]
#: Takes the arguments of `Formula.evaluate`, and raises Python's own errors.
Compiled = Callable[[Mapping[str, Any], Mapping[str, Any], Worked], Any]


class FormulaError(AuthorError):
    """A formula failed. With `by_chance`, only these values may be at fault, as in `1 / 0`."""

    by_chance = False


class Formula:
    """An expression over named values (`names`) and functions (`calls`).

    The formulas in `working` are written out wherever they are named, so that conventions and a
    student's own answers reach through them. Those that call a function are still evaluated only
    once for the same values.
    """

    def __init__(
        self, text: str, place: Place, working: Mapping[str, Formula] | None = None
    ) -> None:
        self.text = " ".join(uncommented(text).split())
        self.place = place
        try:
            scoper = _Scoper(working or {})
            self.tree: ast.expr = scoper.visit(parsed(self.text, place))
            terms = (node for node in ast.walk(self.tree) if isinstance(node, ast.expr))
            nodes = list(islice(terms, MOST_TERMS + 1))
            if len(nodes) > MOST_TERMS:
                problem = f"With its working, this is over the limit of {MOST_TERMS:,} terms."
                raise AuthorError(problem, "Move some steps to `params`.", place)
            self._name(nodes)
            self.run = self._compile([step for step in scoper.used if step.calls])
        except RecursionError:
            mend = "Move some steps to `params`."
            raise refusal(self.text, place, "it is nested too deeply", mend) from None

    def _name(self, nodes: list[ast.expr]) -> None:
        found = dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name))
        self.names = tuple(name for name in found if " " not in name)
        self.calls = tuple(n.removeprefix(_FUNCTION) for n in found if n.startswith(_FUNCTION))
        calls = [node for node in nodes if isinstance(node, ast.Call)]
        self.keywords = frozenset(each.arg for call in calls for each in call.keywords if each.arg)

    def always_given(self, function: str) -> set[str]:
        """The keyword arguments that the formula writes out wherever it uses this function."""
        nodes = list(ast.walk(self.tree))
        calls = {id(node.func): node for node in nodes if isinstance(node, ast.Call)}
        given = set(self.keywords)
        for node in nodes:
            if isinstance(node, ast.Name) and node.id in (function, _FUNCTION + function):
                given &= {k.arg for k in calls[id(node)].keywords} if id(node) in calls else set()
        return given

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    @property
    def simulates(self) -> bool:
        """Whether it calls a function whose result a student finds by simulation."""
        return not SIMULATORS.isdisjoint(self.calls)

    @property
    def outermost(self) -> str:
        """The function that is called last, or the field that is taken last."""
        node = self.tree.func if isinstance(self.tree, ast.Call) else self.tree
        if isinstance(node, ast.Name) and node is not self.tree:
            return node.id.removeprefix(_FUNCTION)
        return node.attr if isinstance(node, ast.Attribute) else ""

    def evaluate(
        self, values: Mapping[str, Any], functions: Mapping[str, Any], worked: Worked | None = None
    ) -> Any:
        """The value. Formulas that are given the same `worked` share the steps of their working."""
        try:
            return self.run(values, functions, {} if worked is None else worked)
        except Exception as error:
            raise self.explained(error, values, functions) from None

    def explained(
        self, error: Exception, values: Mapping[str, Any], functions: Mapping[str, Any]
    ) -> AuthorError:
        """What to tell the author of an error that `run` raised with these values."""
        if isinstance(error, AuthorError) and error.place:  # The fault is in a data file.
            return error
        by_chance = isinstance(error, ArithmeticError | ValueError | LookupError)
        what = f"fails: {_cause(error)}"
        uncalled = [n for n in self.names if n not in values and callable(functions[n])]
        if uncalled and isinstance(error, TypeError):
            what += f"; `{uncalled[0]}` is a function, as no param has that name"
        return self.failure(what, values, by_chance=by_chance)

    def _lookups(self) -> dict[str, str]:
        return {
            **{n: f"values[{n!r}] if {n!r} in values else functions[{n!r}]" for n in self.names},
            **{_FUNCTION + name: f"functions[{name!r}]" for name in self.calls},
        }

    @cached_property
    def _once(self) -> Compiled:
        """Gives this step's value, from `worked` if it was found before from the same inputs."""
        lookups = self._lookups().values()
        identities = "".join(f"id({each}), " for each in lookups)
        key_of = eval(f"lambda values, functions: (step, {identities})", {"step": self})
        inputs_of = eval(f"lambda values, functions: [{', '.join(lookups)}]", {})

        def once(values: Mapping[str, Any], functions: Mapping[str, Any], worked: Worked) -> Any:
            key = key_of(values, functions)
            if (known := worked.get(key)) is None:
                result = self.run(values, functions, worked)
                can_change = type(result) is not float and hasattr(result, "__setitem__")
                known = worked[key] = result, can_change, inputs_of(values, functions)
            # An author's own function may change what it is given, as by sorting it in place.
            return copy.copy(known[0]) if known[1] else known[0]

        return once

    def failure(self, what: str, values: Mapping[str, Any], *, by_chance: bool) -> FormulaError:
        shown = [f"{n} = {brief(values[n])}" for n in self.names if n in values and n != "draw"]
        mend = "Mend the formula"
        if by_chance:
            mend += ", or rule such values out under `require`"
        error = FormulaError(
            f"`{self.text}` {what.rstrip('.')}.",
            f"Here {', '.join(shown)}. {mend}." if shown else f"{mend}.",
            self.place,
        )
        error.by_chance = by_chance
        return error

    def _compile(self, shared: list[Formula]) -> Compiled:
        """A function of `evaluate`'s arguments, which looks each name up once.

        The `shared` steps of the working are called, where the others are written out.
        """
        steps = {f"{_WORKING}{index}": step for index, step in enumerate(shared)}
        stand_ins = {id(step.tree): ast.Name(name, ast.Load()) for name, step in steps.items()}
        body = _Operators().visit(copy.deepcopy(self.tree, stand_ins))
        used = {node.id for node in ast.walk(body) if isinstance(node, ast.Name)}
        lookups = {_STEPS: "[0]", **self._lookups()}
        lines: list[ast.stmt] = [
            ast.Assign([ast.Name(name, ast.Store())], _on_arguments(source))
            for name, source in lookups.items()
            if name in used
        ]
        module = ast.parse(f"def formula({', '.join(_ARGUMENTS)}): pass")
        function = cast(ast.FunctionDef, module.body[0])
        function.body = [*lines, ast.Return(body)]
        for argument in function.args.args:
            argument.arg = _ARGUMENTS[argument.arg]
        scope = _GLOBALS | {name: step._once for name, step in steps.items()}
        exec(compile(ast.fix_missing_locations(module), "formula", "exec"), scope)
        run: Compiled = scope.pop("formula")
        return run


def _on_arguments(source: str) -> ast.expr:
    """An expression in `values` and `functions`, with names for them that no author can use."""
    tree = ast.parse(source, mode="eval").body
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            node.id = _ARGUMENTS[node.id]
    return tree


class _Scoper(ast.NodeTransformer):
    """Marks each name as a function, a loop's own variable or a value, and writes out working."""

    def __init__(self, working: Mapping[str, Formula]) -> None:
        self.working = working
        self.bound: list[str] = []
        self.used: dict[Formula, None] = {}

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.bound:
            return ast.Name(_LOCAL + node.id, node.ctx)
        if node.id not in self.working:
            return node
        self.used[self.working[node.id]] = None
        return self.working[node.id].tree

    def visit_Call(self, node: ast.Call) -> ast.AST:
        position = _TAKES_FUNCTION.get(getattr(node.func, "id", ""), len(node.args))
        for name in (node.func, *node.args[position : position + 1]):
            if isinstance(name, ast.Name) and name.id not in self.bound:
                name.id = _FUNCTION + name.id
        return self.generic_visit(node)

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        before = list(self.bound)
        for argument in node.args.args:
            self.bound.append(argument.arg)
            argument.arg = _LOCAL + argument.arg
        self.generic_visit(node)
        self.bound = before
        return node

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> ast.expr:
        before = list(self.bound)
        for loop in node.generators:
            loop.iter = self.visit(loop.iter)
            self.bound += [n.id for n in ast.walk(loop.target) if isinstance(n, ast.Name)]
            loop.target = self.visit(loop.target)
            loop.ifs = [self.visit(condition) for condition in loop.ifs]
        listed = ast.ListComp(self.visit(node.elt), node.generators)
        self.bound = before
        return listed

    visit_GeneratorExp = visit_ListComp


class _Operators(ast.NodeTransformer):
    """Replaces Python's operators with those of `operators`."""

    in_loop = False

    def operand(self, node: ast.expr) -> ast.expr:
        visited: ast.expr = self.visit(node)
        if not self.in_loop or isinstance(node, ast.Constant | ast.Starred):
            return visited
        return _apply(ast.Load(), visited, ast.Name(_STEPS, ast.Load()))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if not node.id.startswith(_WORKING):
            return node
        return ast.Call(node, [ast.Name(name, ast.Load()) for name in _ARGUMENTS.values()], [])

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        return _apply(node.op, self.operand(node.left), self.operand(node.right))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        operand = self.operand(node.operand)
        if isinstance(node.op, ast.Invert):
            return _apply(node.op, operand)
        return ast.UnaryOp(node.op, operand)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        sides = map(self.operand, (node.left, *node.comparators))
        if len(node.ops) == 1:
            return _apply(node.ops[0], *sides)
        links: list[ast.expr] = [ast.Constant(type(op).__name__) for op in node.ops]
        return _apply(node, ast.Tuple(links, ast.Load()), *sides)

    def visit_Call(self, node: ast.Call) -> ast.expr:
        if getattr(node.func, "id", "").startswith(_WORKING):  # A shared node is visited again.
            return node
        keywords = [ast.keyword(each.arg, self.operand(each.value)) for each in node.keywords]
        return ast.Call(self.visit(node.func), list(map(self.operand, node.args)), keywords)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return _apply(node, self.visit(node.value), ast.Constant(node.attr))

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        """A frame's column is an array, whether it is named after a dot or in brackets."""
        self.generic_visit(node)
        is_position = isinstance(getattr(node.slice, "value", None), int)
        return node if is_position or isinstance(node.slice, ast.Slice) else _apply(node, node)

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        values = _apply(node, self.visit(node.iter), ast.Name(_STEPS, ast.Load()))
        return ast.comprehension(node.target, values, [self.visit(each) for each in node.ifs], 0)

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        before, self.in_loop = self.in_loop, True
        listed = ast.ListComp(self.operand(node.elt), list(map(self.visit, node.generators)))
        self.in_loop = before
        return _apply(node, listed)


def _apply(operator: ast.AST, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(_OPERATOR + type(operator).__name__, ast.Load()), [*arguments], [])


def _cause(error: Exception) -> str:
    if "truth value" in str(error):
        return "an array stands where one value is needed; use `maximum`, `where`, `&` or `all`"
    if isinstance(error, KeyError) and error.args:
        return f"it finds nothing under `{error.args[0]}`"
    if isinstance(error, OverflowError):
        return "a number is too large"
    if re.match("math domain|expected a (nonnegative|positive) input", str(error)):
        return "a root or a logarithm is taken of a number that has none"
    return str(error) or "it needs too much memory"
