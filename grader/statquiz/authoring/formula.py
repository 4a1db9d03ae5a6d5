"""Formulas: Python expressions, checked and compiled once, then evaluated for every paper."""

from __future__ import annotations

import ast
import copy
import re
import warnings
from collections.abc import Callable, Mapping
from functools import reduce
from typing import Any

from statquiz.authoring.operators import OPERATORS
from statquiz.errors import AuthorError, Place

LONGEST_FORMULA = 4_000

_ALLOWED = (
    *(ast.Expression, ast.Constant, ast.Name, ast.Load, ast.Store, ast.Attribute, ast.Call),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.Pow, ast.MatMult),
    *(ast.BitAnd, ast.BitOr, ast.UnaryOp, ast.unaryop, ast.BoolOp, ast.boolop, ast.IfExp),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.In, ast.NotIn),
    *(ast.List, ast.Tuple, ast.Dict, ast.Subscript, ast.Slice, ast.Starred, ast.keyword),
    *(ast.ListComp, ast.GeneratorExp, ast.comprehension, ast.Lambda, ast.arguments, ast.arg),
)
# Prefixes that no author can type keep three sorts of name apart, so that `mean: mean(data)` works.
_FUNCTION, _LOCAL, _OPERATOR = "call ", "local ", "operator "
_GLOBALS: dict[str, Any] = {_OPERATOR + name: each for name, each in OPERATORS.items()}
_GLOBALS["__builtins__"] = {}
# A reference function that takes another function, and where among its arguments.
_TAKES_FUNCTION = {"bootstrap": 1}


class FormulaError(AuthorError):
    """A formula failed. With `by_chance`, only these values may be at fault, as in `1 / 0`."""

    by_chance = False


class Formula:
    """An expression over named values (`names`) and functions (`calls`).

    The formulas in `working` are written out wherever they are named, so that conventions and a
    student's own answers reach through them.
    """

    def __init__(
        self, text: str, place: Place, working: Mapping[str, Formula] | None = None
    ) -> None:
        self.text = " ".join(text.split())
        self.place = place
        self.tree: ast.expr = _Scoper(working or {}).visit(self._parse())
        nodes = list(ast.walk(self.tree))
        found = dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name))
        self.names = tuple(name for name in found if " " not in name)
        self.calls = tuple(n.removeprefix(_FUNCTION) for n in found if n.startswith(_FUNCTION))
        self.keywords = frozenset(n.arg for n in nodes if isinstance(n, ast.keyword) and n.arg)
        self._run = self._compile()

    def __repr__(self) -> str:
        return f"Formula({self.text!r})"

    @property
    def outermost(self) -> str:
        """The function that is called last, or the field that is taken last."""
        node = self.tree.func if isinstance(self.tree, ast.Call) else self.tree
        if isinstance(node, ast.Name) and node is not self.tree:
            return node.id.removeprefix(_FUNCTION)
        return node.attr if isinstance(node, ast.Attribute) else ""

    def evaluate(self, values: Mapping[str, Any], functions: Mapping[str, Any]) -> Any:
        named = [values[name] if name in values else functions[name] for name in self.names]
        try:
            return self._run([0], *named, *[functions[name] for name in self.calls])
        except Exception as error:
            by_chance = isinstance(error, ArithmeticError | ValueError | LookupError)
            raise self.failure(f"fails: {error}", values, by_chance=by_chance) from None

    def failure(self, what: str, values: Mapping[str, Any], *, by_chance: bool) -> FormulaError:
        shown = [f"{name} = {_brief(values[name])}" for name in self.names if name in values]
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

    def _parse(self) -> ast.expr:
        if len(self.text) > LONGEST_FORMULA:
            problem = f"This formula is over the limit of {LONGEST_FORMULA:,} characters."
            raise AuthorError(problem, "Split it up under `working`.", self.place)
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("error")
                tree = ast.parse(self.text, mode="eval")
                compile(tree, "formula", "eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            reason = error.msg if isinstance(error, SyntaxError) else "it is nested too deeply"
            raise self._refusal(reason.split(";")[0].split(". ")[0], _mend(self.text)) from None
        for node in ast.walk(tree):
            if isinstance(node, ast.BitXor):
                raise self._refusal("`^` is not a power here", "Write `**`, as in `2**3`.")
            if isinstance(node, ast.Set):
                raise self._refusal("it has braces", _mend(self.text))
            private = isinstance(node, ast.Attribute) and node.attr.startswith("_")
            if private or not isinstance(node, _ALLOWED):
                mend = "Keep to arithmetic, comparisons, lists and calls; or use `reference.py`."
                raise self._refusal("it uses Python that formulas do not have", mend)
        return tree.body

    def _refusal(self, reason: str, mend: str) -> AuthorError:
        return AuthorError(f"`{self.text}` is not a formula: {reason}.", mend, self.place)

    def _compile(self) -> Callable[..., Any]:
        names = [f"{_LOCAL} steps", *self.names, *(_FUNCTION + name for name in self.calls)]
        arguments = ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])
        function = ast.Lambda(arguments, _Operators().visit(copy.deepcopy(self.tree)))
        code = compile(ast.fix_missing_locations(ast.Expression(function)), "formula", "eval")
        run: Callable[..., Any] = eval(code, _GLOBALS)
        return run


class _Scoper(ast.NodeTransformer):
    """Marks each name as a function, a loop's own variable or a value, and writes out working."""

    def __init__(self, working: Mapping[str, Formula]) -> None:
        self.working = working
        self.bound: list[str] = []

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id in self.bound:
            return ast.Name(_LOCAL + node.id, node.ctx)
        return self.working[node.id].tree if node.id in self.working else node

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

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        left, right = self.visit(node.left), self.visit(node.right)
        if type(node.op).__name__ in OPERATORS:
            return _apply(node.op, left, right)
        return ast.BinOp(left, node.op, right)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        sides = [self.visit(side) for side in (node.left, *node.comparators)]
        links = [_apply(op, *sides[i : i + 2]) for i, op in enumerate(node.ops)]
        return reduce(lambda a, b: ast.BinOp(a, ast.BitAnd(), b), links)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        return _apply(node, self.visit(node.value), ast.Constant(node.attr))

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        values = _apply(node, self.visit(node.iter), ast.Name(f"{_LOCAL} steps", ast.Load()))
        return ast.comprehension(node.target, values, [self.visit(each) for each in node.ifs], 0)

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        return ast.ListComp(self.visit(node.elt), [self.visit(each) for each in node.generators])


def _apply(operator: ast.AST, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(_OPERATOR + type(operator).__name__, ast.Load()), [*arguments], [])


def _mend(text: str) -> str:
    if "{" in text or "$" in text or "\\" in text:
        return "Formulas are Python, without Jinja or LaTeX: write `n`, not `{{ n }}`."
    if re.search(r"\blambda\b(?![\w\s,]*:)", text):
        return "`lambda` is a word of Python's own; call the value `rate` or `lam`."
    if re.search(
        r"\b\d+\.?\d*\s*[a-df-z(]|\)\s*[\w(]", re.sub(r"\b(if|else|for|and|or)\b", "+", text)
    ):
        return "Write `*` for every product, as in `2 * p * (1 - p)`."
    if re.search(r"\d%", text):
        return "Write a percentage as a decimal, such as `0.05`."
    return "Check its brackets and operators; compare with `==`."


def _brief(value: Any) -> str:
    text = str(value.tolist() if hasattr(value, "tolist") else value)
    return text if len(text) <= 60 else f"{text[:57]}..."
