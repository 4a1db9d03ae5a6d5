"""Jinja made safe to mix with LaTeX: parsing, the slips that it refuses, and the sandbox."""

from __future__ import annotations

import re
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta, nodes
from jinja2.runtime import Context
from jinja2.sandbox import SandboxedEnvironment, safe_range
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from statquiz.errors import AuthorError, Place, suggest
from statquiz.prose.on_demand import OnDemand
from statquiz.prose.printing import Printer, cleaned_float

LINE = "\ufdd5"  # on both sides of a source line's number, in a traced template
_BRACE = "\ufdd6"  # a `{` of LaTeX's, hidden from Jinja

_MAPPINGS = (dict, OnDemand)
_METHODS = frozenset(dir(dict))
_FUNCTIONS = ("table", "range", "zip", "namespace")
_NUMBER_FILTERS = ("percent", "fixed", "sig", "money", "thousands", "ordinal", "round", "int")
_ROUNDING_CALLS = ("round", "int", "floor", "ceil")
_KEYWORDS = "(?:end)?(?:if|for|set|macro|with|filter|call|raw)|else|elif"
_STRING = r"""'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*\""""
_TAG = re.compile(
    r"(?P<raw>\{%[-+]?\s*raw\s*[-+]?%\}.*?\{%[-+]?\s*endraw\s*[-+]?%\})"
    rf"|(?P<block>\{{%[-+]?\s*(?:(?:{_KEYWORDS})\b.*?|[a-z][^\n$\\{{}}]*?)(?:%\}}|\Z))"
    r"|(?P<latex>(?:\\[a-zA-Z]+|[\^_}$])\{(?=#\S|# [^\n#{}]*\})|\{(?=%|\{[{%]|\{#))"
    r"|(?P<comment>\{#.*?#\})"
    rf"|(?P<value>\{{\{{(?:{_STRING}|[^'\"])*?\}}\}})",
    re.DOTALL,
)
_POWER_MEND = (
    "Compute it in `params` or `working`, and print its name. To typeset it, write `$x^2$`."
)
_SYNTAX_MEND = (
    "Values go in `{{ name }}`, and each `{% if %}` or `{% for %}` needs its end tag. "
    "If these braces are LaTeX's, put a space after the first: `{ {`."
)


class _Sandbox(SandboxedEnvironment):
    """Jinja whose every way to round a number answers to the printer."""

    intercepted_binops = frozenset({"%"})

    def __init__(self, printer: Printer) -> None:
        super().__init__(undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
        self.printer = printer
        self.globals.clear()
        self.filters.update(printer.filters(), _show=printer.show)
        self.functions = {
            "_table": printer.table,
            "_range": safe_range,
            "_zip": lambda *columns: list(zip(*columns, strict=True)),
            "_namespace": Namespace,
        }
        self.filters["_call"] = self._call_rounding

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A mapping's field is found without the error that Jinja would first raise and catch."""
        if type(obj) in _MAPPINGS and attribute not in _METHODS and attribute in obj:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, str):
            return self.printer.format(left, *(right if isinstance(right, tuple) else [right]))
        return left % right

    def wrap_str_format(self, value: Any) -> Any:
        safe = super().wrap_str_format(value)
        if safe is None:
            return None

        def checked(*args: Any, **fields: Any) -> str:
            cleaned = [cleaned_float(each) for each in args]
            named = {name: cleaned_float(each) for name, each in fields.items()}
            text = safe(*cleaned, **named)
            return self.printer.checked_format(value.__self__, text, [*cleaned, *named.values()])

        return checked

    def _call_rounding(self, rounded: Any, original: Any, how: str) -> Any:
        if getattr(rounded, "ndim", 0):
            for pair in zip(original, rounded, strict=True):
                self._call_rounding(pair[1], pair[0], how)
        else:
            self.printer.require_all_digits(original, rounded, how)
        return rounded


SANDBOXES = {exact: _Sandbox(Printer(exact)) for exact in (False, True)}


def parse(source: str, place: Place) -> nodes.Template:
    """The syntax tree of a text, or an AuthorError for what Jinja would misread."""
    try:
        tree = SANDBOXES[False].parse(_TAG.sub(_disambiguated, source))
    except TemplateSyntaxError as error:
        mend = _POWER_MEND if "'^'" in str(error.message) else _SYNTAX_MEND
        problem = f"The `{{{{ }}}}` or `{{% %}}` here cannot be read: {error.message}"
        raise AuthorError(problem, mend, place.below(error.lineno - 1)) from None
    _refuse_slips(tree, place)
    macros = {macro.name for macro in tree.find_all(nodes.Macro)}
    for call in tree.find_all(nodes.Call):
        # Under names of their own, these leave `table` and `range` free for an author's params.
        if isinstance(call.node, nodes.Name) and call.node.name in set(_FUNCTIONS) - macros:
            call.node.name = "_" + call.node.name
    return tree


def inputs(tree: nodes.Template) -> frozenset[str]:
    """Every name that the text may look up."""
    return frozenset(meta.find_undeclared_variables(tree))


def free_names(tree: nodes.Template, inputs: frozenset[str], place: Place) -> dict[str, Place]:
    """The `inputs` that the text must be given, each with where it is first used."""
    wanted = inputs - SANDBOXES[False].functions.keys()
    first: dict[str, int] = {}
    for name in sorted(tree.find_all(nodes.Name), key=lambda node: node.lineno):
        if name.name in wanted and name.ctx == "load":
            first.setdefault(name.name, name.lineno)
    # Jinja counts a name that is set inside an `if` as free.
    for assignment in tree.find_all(nodes.Assign):
        read = {each.name for each in assignment.find_all(nodes.Name) if each.ctx == "load"}
        target = getattr(assignment.target, "name", "")
        if target not in read and assignment.lineno <= first.get(target, 0):
            del first[target]
    return {name: place.below(line - 1) for name, line in first.items()}


def compiled(source: str, place: Place, *, exact: bool, traced: bool = False) -> Template:
    """A template that gives marked text; if traced, with its source lines marked too."""
    tree = _Marker(exact, traced).visit(parse(source, place))
    tree.set_environment(SANDBOXES[exact])
    return SANDBOXES[exact].from_string(tree)


def _disambiguated(found: re.Match[str]) -> str:
    tag = found[0]
    if found["latex"]:
        return tag[:-1] + _BRACE
    if found["value"]:
        # To Jinja, the minus of `{{-x}}` only trims white space.
        return re.sub(r"\A\{\{-(?=\S)", "{{ -", tag)
    if found["raw"] or not tag.endswith(("%}", "#}")) or tag[-3] in "+-":
        return tag
    # A line of nothing but tags leaves no blank line; after other text, the line break stays.
    line = found.string[found.string.rfind("\n", 0, found.start()) + 1 : found.start()]
    return f"{tag[:-2]}+{tag[-2:]}" if re.sub(r"\{%.*?%\}", "", line).strip() else tag


def _refuse_slips(tree: nodes.Template, place: Place) -> None:
    filters = [name for name in SANDBOXES[False].filters if not name.startswith("_")]
    for node in tree.find_all(nodes.Node):
        here = place.below((node.lineno or 1) - 1)
        if isinstance(node, nodes.Pow):
            raise AuthorError(
                "`**` is not allowed in text: Jinja gives -2**2 as 4.", _POWER_MEND, here
            )
        if isinstance(node, nodes.Filter) and node.name not in filters:
            mend = suggest(node.name, filters, "filters")
            raise AuthorError(f"There is no filter `{node.name}`.", mend, here)
        if isinstance(node, nodes.Test) and node.name not in SANDBOXES[False].tests:
            mend = suggest(node.name, SANDBOXES[False].tests, "tests")
            raise AuthorError(f"There is no test `{node.name}`.", mend, here)
        if isinstance(node, nodes.Add | nodes.Sub | nodes.Mul | nodes.Div):
            last = node.right
            if isinstance(last, nodes.Filter) and last.name in _NUMBER_FILTERS:
                raise AuthorError(
                    f"`{last.name}` applies only to the last term here, not to the result.",
                    f"Put brackets around the whole: `(a / b) | {last.name}`.",
                    here,
                )
        if isinstance(node, nodes.Tuple) and any(isinstance(n, nodes.Slice) for n in node.items):
            raise AuthorError("Jinja cannot slice two axes.", "For a column, write `x.T[0]`.", here)
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends):
            raise AuthorError("A text cannot bring in another file.", "Paste the text here.", here)


class _Marker(NodeTransformer):
    """Sends all that a template prints through the printer."""

    def __init__(self, exact: bool, traced: bool) -> None:
        self.exact = exact
        self.traced = traced

    def visit_Output(self, node: nodes.Output) -> nodes.Output:
        self.generic_visit(node)
        node.nodes = [each for child in node.nodes for each in self._printed(child)]
        return node

    def visit_Concat(self, node: nodes.Concat) -> nodes.Filter:
        self.generic_visit(node)
        return _filtered(nodes.List(node.nodes, lineno=node.lineno), "join")

    def visit_Call(self, node: nodes.Call) -> nodes.Expr:
        self.generic_visit(node)
        callee = node.node
        if self.exact and isinstance(callee, nodes.Getattr) and callee.attr == "round":
            return _filtered(node, "_call", callee.node, nodes.Const("round"))
        if self.exact and isinstance(callee, nodes.Name) and callee.name in _ROUNDING_CALLS:
            return _filtered(node, "_call", *node.args[:1], nodes.Const(callee.name))
        return node

    def _printed(self, node: nodes.Expr) -> list[nodes.Expr]:
        if isinstance(node, nodes.TemplateData):
            lines = node.data.replace(_BRACE, "{").splitlines(keepends=True)
            text = "".join(self._trace(node.lineno + i) + line for i, line in enumerate(lines))
            return [nodes.TemplateData(text, lineno=node.lineno)]
        # `{{ loop.index }}.` is meant to number a list, so it is not marked as a value.
        numbers_a_list = isinstance(node, nodes.Getattr) and node.node == nodes.Name("loop", "load")
        shown = node if numbers_a_list else _filtered(node, "_show")
        return [nodes.TemplateData(self._trace(node.lineno)), shown] if self.traced else [shown]

    def _trace(self, line: int) -> str:
        return f"{LINE}{line}{LINE}" if self.traced else ""


def _filtered(node: nodes.Expr, name: str, *args: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(node, name, list(args), [], None, None, lineno=node.lineno)
