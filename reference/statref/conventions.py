"""The points on which courses rightly differ.

A function declares, as keyword-only arguments, exactly the conventions that can change its result.
The first value of each is the default. To add a convention, give it an entry in `VALUES`: quiz
files, keys, papers and feedback all read it from there.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar


class Value(NamedTuple):
    """One way to settle a convention."""

    #: What a student would call it.
    method: str
    #: Completes both "In this course, ..." and "That would be right if ...".
    clause: str
    #: Whether a course that says nothing accepts it.
    accepted: bool = True
    #: Other honest ways to carry it out, which functions take as values but no course names.
    readings: tuple[str, ...] = ()


#: Values of `lookup` that together give every honest reading of a printed table; `statref.tables`
#: defines them. Four are needed, since z for 99% is read as 2.58, 2.576, 2.57 or 2.575.
TABLE_READINGS: tuple[str, ...] = ("table", "table_fine", "table_other", "table_between")
#: Further values of `lookup`, which differ from "table" only in tables of t, χ² and F.
ROW_READINGS: tuple[str, ...] = ("table_long", "table_short")
#: The values of `percentile` that follow-through takes only on a paper that was issued with them.
LATER_PERCENTILES: tuple[str, ...] = ("matlab", "minitab")

VALUES: dict[str, dict[str, Value]] = {
    "lookup": {
        "software": Value(
            "software", "areas and critical values come from software, not a printed table"
        ),
        "table": Value(
            "a printed table",
            "areas and critical values come from a printed table (z to 2 decimals)",
            readings=(*TABLE_READINGS[1:], *ROW_READINGS),
        ),
    },
    "z95": {
        "1.96": Value("1.96 for 95%", "the normal multiplier for 95% is 1.96"),
        "2": Value("2 for 95%", "the normal multiplier for 95% is 2"),
    },
    "t_rule": {
        "always": Value(
            "t at any sample size", "t is used whenever σ is unknown, whatever the sample size"
        ),
        "below_30": Value(
            "t only when n is under 30", "t is used only when σ is unknown and n is below 30"
        ),
    },
    "sd_divisor": {
        "n-1": Value("n − 1 in the SD", "the variance and SD of data divide by n − 1"),
        "n": Value("n in the SD", "the variance and SD of data divide by n", accepted=False),
    },
    "proportion_divisor": {
        "n": Value(
            "n in the standard error", "the standard error of a proportion has n under the root"
        ),
        "n-1": Value(
            "n − 1 in the standard error",
            "the standard error of a proportion has n − 1 under the root",
        ),
    },
    "percentile": {
        "linear": Value(
            "interpolated percentiles", "percentiles interpolate between data values, as in NumPy"
        ),
        "rank": Value(
            "percentiles by rank",
            "the pth percentile is the least value with p% of the data at or below it",
        ),
        "halves": Value(
            "quartiles as medians of halves",
            "quartiles are the medians of the lower and the upper half",
        ),
        "matlab": Value(
            "MATLAB's percentiles",
            "the pth percentile is at position np/100 + 1/2 of the sorted data, as in MATLAB",
        ),
        "minitab": Value(
            "Minitab's percentiles",
            "the pth percentile is at position (n + 1)p/100 of the sorted data, as in Minitab",
        ),
    },
    "median": {
        "middle": Value(
            "the mean of the two middle values",
            "the median of an even number of values is the mean of the middle two",
        ),
        "lower": Value(
            "the lower middle value",
            "the median of an even number of values is the lower of the middle two",
            accepted=False,
        ),
    },
    "continuity": {
        "with": Value(
            "a continuity correction",
            "a normal approximation to a count has a continuity correction",
        ),
        "without": Value(
            "no continuity correction",
            "a normal approximation to a count has no continuity correction",
        ),
    },
    "two_sample_df": {
        "welch": Value(
            "Welch's degrees of freedom",
            "two means are compared with Welch's degrees of freedom, as software finds them",
            readings=("welch_down", "welch_nearest"),
        ),
        "conservative": Value(
            "the smaller n − 1 as degrees of freedom",
            "two means are compared with the smaller n − 1 as the degrees of freedom",
        ),
        "pooled": Value(
            "a pooled SD",
            "two means are compared with a pooled SD and n₁ + n₂ − 2 degrees of freedom",
        ),
    },
    "one_proportion": {
        "wald": Value(
            "estimate ± z × SE",
            "one proportion is tested with z, and its interval is estimate ± z × SE",
        ),
        "plus_four": Value(
            "the plus-four interval",
            "one proportion is tested with z, and its interval adds two successes and two failures",
        ),
        "wilson": Value(
            "Wilson's interval", "one proportion is tested with z, and its interval is Wilson's"
        ),
        "exact": Value(
            "the exact binomial method",
            "the p-value and the interval for one proportion come from the binomial distribution",
        ),
    },
    "two_proportion_se": {
        "pooled": Value(
            "a pooled proportion", "a test of two proportions pools them in its standard error"
        ),
        "unpooled": Value(
            "unpooled proportions",
            "a test of two proportions keeps them apart in its standard error",
        ),
    },
    "yates": {
        "without": Value(
            "no Yates correction",
            "tests of proportions and of 2 × 2 tables have no continuity correction",
        ),
        "with": Value(
            "Yates's correction",
            "tests of proportions and of 2 × 2 tables have a continuity correction, as in R",
            readings=("with_whole",),
        ),
    },
}

#: The values that a course may name for each convention.
CONVENTIONS: dict[str, tuple[str, ...]] = {name: tuple(values) for name, values in VALUES.items()}
#: For each convention, all that a function may be given, and the value that each stands for.
NAMED: dict[str, dict[str, str]] = {
    name: {each: word for word, value in values.items() for each in (word, *value.readings)}
    for name, values in VALUES.items()
}
#: The functions that `z_table_only` has marked.
Z_TABLE_ONLY: set[Callable[..., object]] = set()

#: The conventions that change a result only for some arguments: a level of 95%, or a large sample.
SELDOM_NEEDED = frozenset(("z95", "t_rule"))
#: Stands for any value of one of those. A function that is given it either raises `Needed`, or
#: returns what it would for every value, so one call does the work of several.
UNSETTLED: Any = object()

_Function = TypeVar("_Function", bound=Callable[..., object])


class Needed(BaseException):
    """The result depends on a `convention` that was left `UNSETTLED`.

    This is no fault in the arguments, so it passes every handler of errors on its way out.
    """

    def __init__(self, convention: str) -> None:
        self.convention = convention


def z_table_only(function: _Function) -> _Function:
    """Mark a function whose `lookup` reads only a z table, which spares it the `ROW_READINGS`."""
    Z_TABLE_ONLY.add(function)
    return function


def chosen(convention: str, value: str | float) -> str:
    """The value of a convention as text, so that `z95=2` is `"2"`. Refuses an unknown value."""
    if type(value) is str and value in NAMED[convention]:
        return value
    if value is UNSETTLED:
        raise Needed(convention)
    text = f"{value:g}" if isinstance(value, float) else str(value)
    if text not in NAMED[convention]:
        options = " or ".join(map(repr, CONVENTIONS[convention]))
        raise ValueError(f"{convention} must be {options}, not {value!r}")
    return text


def checked(convention: str, value: str | float) -> Any:
    """What `chosen` gives, for a value that is not yet needed and so may stay `UNSETTLED`."""
    return value if value is UNSETTLED else chosen(convention, value)
