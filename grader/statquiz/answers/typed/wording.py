"""The words around a value: labels, hedges and units, which go, and words that change it."""

from __future__ import annotations

import difflib
import re
from collections.abc import Callable
from typing import TypeVar

from statquiz.answers.typed.brackets import outside, split
from statquiz.answers.typed.values import Unreadable, several_answers

T = TypeVar("T")

_EQUALS = re.compile(
    r"[=≈→∈]|(?<=[^\s(,;*/^±+-]) ~ ?(?=\S)|(?<=[^\d ]) ?:|\b(?:is|equals|gives)\b"
    r"|,? (?:so|i\.e\.,?|(?:which )?round(?:s|ed)?(?: up| down)? to(?= [\d.-]+%?$)) ",
    re.IGNORECASE,
)
_LEAD = re.compile(
    r"(?:(?:about|approximately|approx|around|roughly|exactly|circa|ca|i think|i got|it's|so|the"
    r"|a|an|answer|ans|mean|median|se|sd|probability)\.? |~ ?)+",
    re.IGNORECASE,
)
_CURRENCY = re.compile(r"(?:\b(?:US|AU|CA|NZ|A|C|R))?[$€£¥₹]|\b(?:USD|EUR|GBP|CAD|AUD|INR|Rs\.?) ?")
_ROUNDING_NOTE = re.compile(
    r",? \(?(?:rounded )?(?:to )?\d ?(?:d\.?p|s\.?f|sig\.? ?figs?|decimals?(?: places?)?"
    r"|significant (?:figures|digits))\.?\)?$",
    re.IGNORECASE,
)
_UNIT_WORD = r"[(\[]?°?(?:[^\W\d_]+|°)\.?(?:\^\(?-?[123]\)?)?[)\]]?"
_UNIT = re.compile(rf"/?{_UNIT_WORD}(?:(?: ?/ ?|[ *·'-]){_UNIT_WORD})*")
_UNIT_START = re.compile(r"(?<=[\d)\]%.!]),? ?(?=[/(\[]?(?:[^\W\d_]|°))")
_WORDS = re.compile(r"[^\W\d_]+")
_FREE_NUMERAL = re.compile(r"(?<![\w.])\d*\.?\d+(?![\w.]|\d*% ?[A-Za-z])")
_JOINER = re.compile(r"[,;]|\b(?:or|and|to)\b", re.IGNORECASE)

# Any other single letter may be a variable (2p) or a multiplier (5k, 3M).
_ONE_LETTER_UNITS = frozenset(["m", "g", "s", "h", "l", "L", "N", "J", "V", "W", "A", "C", "F"])
# Words that the arithmetic reads. Like a power, "squared" after a unit belongs to the unit.
_ARITHMETIC = frozenset(["e", "pi", "π", "sqrt", "ln", "log", "exp", "factorial"])
_POWERS = frozenset({"squared", "cubed"})
_MULTIPLIERS = (
    "hundred", "thousand", "million", "billion", "trillion", "dozen", "hundredth", "thousandth",
    "millionth", "percent", "permille", "quarter", "squared",
)  # fmt: skip
_CHANGING = frozenset({
    "not", "no", "never", "isn", "except", "unless", "or", "nor", "least", "most", "more", "less",
    "fewer", "greater", "than", "above", "below", "under", "over", "max", "maximum", "minimum",
    "plus", "minus", "negative", "neg", "loss", "lost", "decrease", "lower", "higher", "smaller",
    "larger", "down", "drop", "wrong", "false", "times", "twice", "double", "doubled", "triple",
    "tripled", "half", "halves", "halved", "third", "fourth", "fifth", "sixth", "seventh", "eighth",
    "ninth", "tenth", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "score", "gross", "grand", "lakh", "crore", "mil", "mill", "mille", "mn", "mln", "mio", "bn",
    "bil", "bln", "tn", "thou", "ppm", "ppb", "bp", "bps", "cent", "ct", "root", "inverse",
    "reciprocal", "complement", "power", "recurring", "repeating", "repeated", "odds", "against",
    "sigma", "mu", "lambda", "theta", "alpha", "tau", "infinity", "inf",
})  # fmt: skip
# How like a multiplier a word must be to count as a slip for it: "milion", but not "gallon".
_MISSPELLING = 0.85


def read_sides(text: str, read: Callable[[str], T]) -> list[T]:
    """Reads each side of "label = working = result" that is not a label; at least one."""
    sides = [side for side in split(text, _EQUALS) if side] or [text]
    numeric = [side for side in sides if re.search(r"\d", side)] or sides[-1:]
    readings = []
    for side in sides:
        if side not in numeric:
            _check_label(side, after_value=side is sides[-1])
            continue
        try:
            readings.append(read(side))
        except Unreadable:
            if side is numeric[-1] or not _is_formula(side):
                raise
    return readings


def _check_label(label: str, *, after_value: bool) -> None:
    """A label may say anything ("at least one six: 0.52") short of qualifying the value."""
    words = _WORDS.findall(outside(label))
    if after_value:
        refuse_changing_words(label)
    elif words and words[-1].lower() in ("not", "than", "least", "most"):
        raise _changes_value(words[-1])


def _is_formula(side: str) -> bool:
    """Whether an unread side names a quantity (95% CI, 1 - P(X=0)) and offers no value itself."""
    shown = outside(side)
    if not _WORDS.search(side) or re.search("[<>≤≥≠]", shown):
        return False
    if not _FREE_NUMERAL.search(shown):
        return bool(_WORDS.search(shown))
    if re.match(r"[^\W\d_]+[ *]", shown) and not _JOINER.search(shown):  # "mean of 5 rolls"
        return _changing_word(shown) is None
    return bool(re.search(r"[-+*/^±]", shown[1:])) and not _JOINER.search(shown)


def bare(text: str) -> str:
    """`text` without its hedge, currency sign and unit."""
    money = bool(_CURRENCY.search(text))
    text = _CURRENCY.sub("", text).strip("\"' ")
    if lead := _LEAD.match(text):
        text = text[lead.end() :]
    text = re.sub(r"(?<=\d)\.{3}|-?ish$", "", _ROUNDING_NOTE.sub("", text))
    for start in _UNIT_START.finditer(text):
        unit = text[start.end() :]
        first = _WORDS.search(unit)
        if first and first[0].lower() in _ARITHMETIC | _POWERS:
            continue
        if _UNIT.fullmatch(unit) and _is_balanced(unit):
            check_unit(unit, money=money)
            return text[: start.start()]
    return text


def _is_balanced(text: str) -> bool:
    return text.count("(") == text.count(")") and text.count("[") == text.count("]")


def check_unit(unit: str, *, money: bool = False) -> None:
    """Refuses a would-be unit that could change the value before it."""
    words = _WORDS.findall(unit)
    if word := _changing_word(" ".join(word for word in words if word.lower() not in _POWERS)):
        raise _changes_value(word)
    for word in words:
        if word.lower() in _ARITHMETIC:
            raise _changes_value(word)
    if words and len(words[0]) == 1 and not (words[0] == "a" and len(words) > 1):
        # $5m is five million, and 5/n has a variable in it.
        lone = len(words) == 1 and unit.startswith("/") and words[0] not in "hs"
        if money or lone or words[0] not in _ONE_LETTER_UNITS:
            raise _changes_value(words[0])


def refuse_changing_words(text: str) -> None:
    if word := _changing_word(text):
        raise _changes_value(word)


def _changing_word(text: str) -> str | None:
    words: list[str] = _WORDS.findall(text)
    for word in words:
        lower = word.lower()
        if {lower, lower.removesuffix("s")} & _CHANGING:
            return word
        if difflib.get_close_matches(lower, _MULTIPLIERS, 1, _MISSPELLING):
            return word
    return None


def _changes_value(word: str) -> Unreadable:
    if word.lower() == "or":
        return several_answers()
    return Unreadable(
        f'"{word}" may change the value. Type the number alone, in the unit that is asked for.',
        ambiguous=True,
    )
