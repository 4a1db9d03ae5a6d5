"""A light value that stands in for a pandas frame or series, and makes one only when it must.

Each call of pandas costs as much as some hundred steps of NumPy on a frame of a lab's size, and a
variant makes hundreds of them.
"""

from __future__ import annotations

import operator
from abc import abstractmethod
from collections.abc import Callable
from functools import cached_property
from typing import Any


class StandIn:
    """A subclass does the common things itself, and all else is passed on to `as_pandas`.

    It is never changed. Its own attributes hide columns of the same name from a text, so they have
    names that no column is likely to have.
    """

    # In `series / stand_in`, pandas then leaves the work to the stand-in, and the labels line up.
    __pandas_priority__ = 5_000

    @abstractmethod
    def new_pandas(self) -> Any:
        """The frame or series that this stands for, which the caller is free to change."""

    @cached_property
    def as_pandas(self) -> Any:
        return self.new_pandas()

    @property
    def iloc(self) -> Any:
        """`is_pandas` looks for this."""
        return self.as_pandas.iloc

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or name == "as_pandas":
            raise AttributeError(name)
        return getattr(self.as_pandas, name)

    def __array_ufunc__(self, function: Any, method: str, *inputs: Any, **options: Any) -> Any:
        return getattr(function, method)(*map(real, inputs), **options)


def real(value: Any) -> Any:
    """The pandas value that a stand-in stands for. Any other value is given as it is."""
    return value.as_pandas if isinstance(value, StandIn) else value


def _passed_on(name: str) -> Callable[..., Any]:
    def method(self: StandIn, /, *arguments: Any, **options: Any) -> Any:
        return getattr(self.as_pandas, name)(*map(real, arguments), **options)

    return method


def _reflected(name: str) -> Callable[..., Any]:
    def method(self: StandIn, other: Any, /) -> Any:
        return getattr(operator, name)(other, self.as_pandas)

    return method


# Python looks for these on the class, and never asks `__getattr__`.
_ARITHMETIC = ("add", "sub", "mul", "truediv", "floordiv", "mod", "pow", "matmul", "and", "or")
for _name in (
    *_ARITHMETIC,
    *("eq", "ne", "lt", "le", "gt", "ge", "neg", "pos", "abs", "invert", "round", "bool"),
    *("getitem", "iter", "len", "contains", "array", "repr"),
):
    setattr(StandIn, f"__{_name}__", _passed_on(f"__{_name}__"))
for _name in _ARITHMETIC:
    setattr(StandIn, f"__r{_name}__", _reflected(f"__{_name}__"))
