"""The key of one part on one paper, as the ledger stores it."""

from __future__ import annotations

from msgspec import Struct

from statquiz.answers.target import Target

#: The key of a `text` part that has no `answer`.
NO_MODEL_ANSWER = "(marked by hand)"


class KnownMistake(Struct, frozen=True, omit_defaults=True, gc=False):
    """Where a named mistake leads, what to tell the student (Markdown) and its share of credit."""

    name: str
    targets: tuple[Target, ...]
    feedback: str
    credit: float = 0.0


class Key(Struct, frozen=True, omit_defaults=True, gc=False):
    """What is accepted (the first is the model answer), and what is wrong for a known reason.

    An answer that is right only under a convention that the course rules out is such a mistake.
    `follows` names the earlier parts that this one is computed from, directly or not. What follows
    from them may use a table's next lower row only with `lower_rows`, so issued marks stand.
    In the same way, it may use the percentiles of MATLAB and Minitab only with `all_percentiles`.
    """

    accepted: tuple[Target, ...]
    mistakes: tuple[KnownMistake, ...] = ()
    follows: tuple[str, ...] = ()
    lower_rows: bool = False
    all_percentiles: bool = False
