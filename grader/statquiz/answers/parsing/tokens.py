"""Arithmetic as a list of numbers, words and signs."""

from __future__ import annotations

import re
from typing import Literal

from msgspec import Struct

from statquiz.answers.parsing.decimals import read_numeral
from statquiz.answers.parsing.evaluation import FUNCTIONS
from statquiz.answers.parsing.readings import Number, Unreadable

# Keeps a long chain such as 1+1+1+... well inside Python's recursion limit.
MAX_TOKENS = 250

_EXPONENT = r"(?: ?[eE] ?(?P<exponent>[-+]? ?\d+)(?![.,]?\d|\.\d))?"
_SPACED_GROUPS = r"[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?"
_NUMERAL = re.compile(rf"(?P<digits>{_SPACED_GROUPS}|\.?\d+(?:[.,]\d+)*\.?){_EXPONENT}")
# Calculators print 14.142 135 623 7.
_SPACED_DECIMALS = re.compile(r"(?<=\d[.,]\d{3})(?: \d{3})+(?: \d\d?)?(?![.,/]?\d)")
# The innermost pair. A bar that has a term after it and a partner later opens a pair.
_BARS = re.compile(r"\|([^|]*[^-|+*/^( ]) ?\|(?![\w(][^|]*\|)")
_ARGUMENT = re.compile(rf"(?P<digits>\.?\d+(?:\.\d+)*\.?){_EXPONENT}")
_MIXED_NUMBER = re.compile(r"(\d+) (?:and )?(\d+) ?/ ?(\d+)(?![.,]?\d|[!^])")
_WORD = re.compile(
    r"(?:out of|divided by|multiplied by|(?:square )?root of)\b|log(?:10|2)(?=\()|π|√|[^\W\d_π]+",
    re.IGNORECASE,
)
_SIGNS = {"[": "(", "]": ")", "·": "*", ";": ","} | {sign: sign for sign in "+-*/^!%(),"}
_SIGN_WORDS = {
    "plus": "+", "minus": "-", "negative": "-", "times": "*", "multiplied by": "*",
    "over": "/", "divided by": "/", "out of": "/", "in": "/", "per": "/", "sur": "/", "von": "/",
    "de": "/",
}  # fmt: skip
_SYNONYMS = {
    "π": "pi", "√": "sqrt", "root of": "sqrt", "square root of": "sqrt", "fact": "factorial",
    "c": "choose", "ncr": "choose", "comb": "choose", "combin": "choose", "binom": "choose",
    "p": "permute", "npr": "permute", "perm": "permute", "permut": "permute",
}  # fmt: skip


class Token(Struct, frozen=True):
    """`text` is as typed; `name` is the one spelling of a sign or word."""

    kind: Literal["number", "word", "sign", "end"]
    text: str
    name: str = ""
    number: Number | None = None


def tokenize(text: str, *, count: bool = False) -> list[Token]:
    """The tokens of respelt text. In a `count`, a comma before three digits marks thousands."""
    text, pairs = _SPACED_DECIMALS.sub(lambda match: match[0].replace(" ", ""), text), 1
    while pairs and "|" in text:
        text, pairs = _BARS.subn(r" abs(\1)", text, count=1)
    tokens: list[Token] = []
    calls: list[bool] = []  # for each open bracket, whether it holds a function's arguments
    at = 0
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        token = _number(text, at, count=count, argument=any(calls)) or _word_or_sign(text, at)
        if token.name == "(":
            calls.append(bool(tokens) and tokens[-1].name in FUNCTIONS)
        elif token.name == ")" and calls:
            calls.pop()
        tokens.append(token)
        at += len(token.text)
    if len(tokens) > MAX_TOKENS:
        raise Unreadable("This calculation is too long. Type its result.")
    return tokens


def _number(text: str, at: int, *, count: bool, argument: bool) -> Token | None:
    if mixed := _MIXED_NUMBER.match(text, at):
        return Token("number", mixed[0], number=_mixed_number(mixed))
    match = (_ARGUMENT if argument else _NUMERAL).match(text, at)
    if match is None:
        return None
    exponent = int((match["exponent"] or "0").replace(" ", ""))
    return Token("number", match[0], number=read_numeral(match["digits"], exponent, count=count))


def _mixed_number(match: re.Match[str]) -> Number:
    whole, top, bottom = (read_numeral(part, 0, count=True).value for part in match.groups())
    if top >= bottom or len(match[2]) == 3:  # 1 100/300 may be 1100/300
        raise Unreadable(
            f'The space in "{match[0]}" can be read in two ways. Leave it out, or type + there.',
            ambiguous=True,
        )
    return Number(whole + top / bottom)


def _word_or_sign(text: str, at: int) -> Token:
    if match := _WORD.match(text, at):
        word = match[0].lower()
        if word in _SIGN_WORDS:
            return Token("sign", match[0], _SIGN_WORDS[word])
        # A capital E is an expectation or a margin of error, never 2.718.
        return Token("word", match[0], "E" if match[0] == "E" else _SYNONYMS.get(word, word))
    if text[at] in _SIGNS:
        return Token("sign", text[at], _SIGNS[text[at]])
    shown = f'"{text[at]}"' if text[at].isprintable() else "A hidden character"
    raise Unreadable(f"{shown} cannot be read here. Type a number such as 0.25 or 1/4.")
