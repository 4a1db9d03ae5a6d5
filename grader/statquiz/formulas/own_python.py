"""An instructor's own Python is given real pandas frames, where formulas have stand-ins."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial, wraps
from types import FunctionType, MethodType
from typing import Any

from statquiz.answers.stand_in import StandIn
from statquiz.formulas.data_sets import DataSet

_COULD_HOLD_FRAMES = (StandIn, DataSet, FunctionType, list, tuple, dict)


def with_pandas(value: Any) -> Any:
    """The value with a new pandas frame for each stand-in in it, or itself if it holds none."""
    if isinstance(value, StandIn):
        return value.as_pandas.copy()
    if type(value) is DataSet:
        return value.giving_pandas
    if type(value) is FunctionType and value.__name__ == "<lambda>":  # A formula may pass one.
        return lambda *arguments, **options: with_pandas(value(*arguments, **options))
    if type(value) not in (list, tuple, dict):
        return value
    items = value.values() if isinstance(value, dict) else value
    if not any(issubclass(each, _COULD_HOLD_FRAMES) for each in set(map(type, items))):
        return value
    changed = list(map(with_pandas, items))
    if all(new is old for new, old in zip(changed, items, strict=True)):
        return value
    return dict(zip(value, changed, strict=True)) if type(value) is dict else type(value)(changed)


def given_pandas(value: Any) -> Any:
    """A function or a class, made to receive pandas frames. Any other value is given as it is.

    Those of `statref` are left alone, since `bootstrap` knows its statistics by their identity.
    """
    if not isinstance(value, FunctionType | MethodType | partial | type):
        return value
    origin = getattr(value, "func", value) if isinstance(value, partial) else value
    if (getattr(origin, "__module__", "") or "").startswith(("statref", "statquiz", "numpy")):
        return value
    if not isinstance(value, FunctionType):
        return _Callable(value)

    @wraps(value)  # A plan finds a function's conventions in its signature.
    def function(*arguments: Any, **options: Any) -> Any:
        return _call(value, arguments, options)

    return function


class _Callable:
    """A class, a method or a partial that is given pandas frames. It keeps its attributes."""

    def __init__(self, original: Callable[..., Any]) -> None:
        self._original = original

    def __call__(self, /, *arguments: Any, **options: Any) -> Any:
        return _call(self._original, arguments, options)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._original, name)


def _call(function: Callable[..., Any], arguments: tuple[Any, ...], options: dict[str, Any]) -> Any:
    result = function(*map(with_pandas, arguments), **(options and with_pandas(options)))
    return given_pandas(result) if callable(result) else result
