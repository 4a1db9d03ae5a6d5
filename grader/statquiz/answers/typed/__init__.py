"""The reader of typed answers. It never sees the key, so it cannot guess in anyone's favour.

Text is respelt (`spelling`), freed of `labels` and units (`wording`), and then goes from `tokens`
to a `tree` to its `evaluation`. `numbers`, `intervals` and `choices` are the ways in.
"""

from statquiz.answers.typed.choices import read_choice, read_multi
from statquiz.answers.typed.intervals import read_interval
from statquiz.answers.typed.numbers import read_count, read_number, read_probability
from statquiz.answers.typed.values import Interval, Number, Unreadable

__all__ = [
    "Interval",
    "Number",
    "Unreadable",
    "read_choice",
    "read_count",
    "read_interval",
    "read_multi",
    "read_number",
    "read_probability",
]
