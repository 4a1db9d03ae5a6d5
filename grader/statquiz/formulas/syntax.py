"""What may be written in a formula, and how to mend what may not."""

from __future__ import annotations

import ast
import re
import warnings
from itertools import pairwise
from typing import Any

from statquiz.answers.frames import is_pandas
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
_COMMENT = re.compile(r"""('[^'\n]*'|"[^"\n]*")|#.*""")


def uncommented(text: str) -> str:
    """The formula without its `#` comments."""
    return _COMMENT.sub(lambda found: found[1] or "", text)


def parsed(text: str, place: Place) -> ast.expr:
    """The formula's syntax tree, or an `AuthorError` that says how to write it."""
    if len(text) > LONGEST_FORMULA:
        problem = f"This formula is over the limit of {LONGEST_FORMULA:,} characters."
        raise AuthorError(problem, "Split it up under `working`.", place)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            tree = ast.parse(text, mode="eval")
            compile(tree, "formula", "eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        reason = error.msg if isinstance(error, SyntaxError) else "it is nested too deeply"
        raise refusal(text, place, reason.split(";")[0].split(". ")[0], _mend(text)) from None
    for node in ast.walk(tree):
        if isinstance(node, ast.BitXor):
            raise refusal(text, place, "`^` is not a power here", "Write `**`, as in `2**3`.")
        if _is_split_number(node, text.encode()):
            mend = "Write `1500` or `0.5`. For a list, use square brackets: `[1, 500]`."
            raise refusal(text, place, "a comma splits a number in two", mend)
        if isinstance(node, ast.Set):
            raise refusal(text, place, "it has braces", _mend(text))
        private = isinstance(node, ast.Attribute) and node.attr.startswith("_")
        if private or not isinstance(node, _ALLOWED):
            mend = "Keep to arithmetic, comparisons, lists and calls; or use `reference.py`."
            raise refusal(text, place, "it uses Python that formulas do not have", mend)
    return tree.body


def refusal(text: str, place: Place, reason: str, mend: str) -> AuthorError:
    return AuthorError(f"`{brief(text)}` is not a formula: {reason}.", mend, place)


def _is_split_number(node: ast.AST, text: bytes) -> bool:
    """Whether this is the `000` of `1,000`, or a bare `1,500` or `0,5`."""
    if isinstance(node, ast.Constant):
        return text[node.col_offset : node.end_col_offset].startswith(b"000")
    if not isinstance(node, ast.Tuple) or (node.col_offset, node.end_col_offset) != (0, len(text)):
        return False
    joints = [text[b.col_offset - 2 : b.col_offset + 1] for _, b in pairwise(node.elts)]
    bare = node.elts and (node.elts[0].col_offset == 0 or node.elts[-1].end_col_offset == len(text))
    return bool(bare) and any(re.fullmatch(rb"\d,\d", joint) for joint in joints)


def _mend(text: str) -> str:
    if "{" in text or "$" in text or "\\" in text:
        return "Formulas are Python, without Jinja or LaTeX: write `n`, not `{{ n }}`."
    if re.search(r"[−–×·÷≤≥≠√²³‘’“”]", text):
        return "Use the keyboard's own signs: `- * / ** <= >= !=`, `sqrt(x)` and straight quotes."
    if re.search(r"[\w)]!(?!=)", text):
        return "Write `factorial(n)` for n!."
    if re.search(r"(?<![\w.])0\d", text):
        return "Write a number without commas or leading zeros."
    if re.fullmatch(r"[^\W\d]\w*( \w+)+", text):
        return f"""For text, write "'{text}'" or use `stories`. For a product, write `*`."""
    if re.search(r"\blambda\b(?![\w\s,]*:)", text):
        return "`lambda` is a word of Python's own; call the value `rate` or `lam`."
    if re.search(
        r"\b\d+\.?\d*\s*[a-df-z(]|\)\s*[\w(]", re.sub(r"\b(if|else|for|and|or)\b", "+", text)
    ):
        return "Write `*` for every product, as in `2 * p * (1 - p)`."
    if re.search(r"\d%", text):
        return "Write a percentage as a decimal, such as `0.05`."
    return "Check its brackets and operators; compare with `==`."


def brief(value: Any) -> str:
    """A formula's text or a value, short enough for a message."""
    if is_pandas(value):
        return f"a frame of {len(value)} rows"
    text = str(value.tolist() if hasattr(value, "tolist") else value)
    return text if len(text) <= 60 else f"{text[:57]}..."
