"""The model solution, which answers each variant as a student would and is marked like one."""

from __future__ import annotations

import ast
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from scipy.special import bdtrc

from statquiz.answers import kind_of
from statquiz.answers.form import Form
from statquiz.answers.kinds.kind import OptionKind
from statquiz.answers.returned import Answer, Returned
from statquiz.authoring.python_files import python_error, run_module
from statquiz.authoring.source import Source
from statquiz.authoring.starter import if_left_over
from statquiz.checks.findings import Finding
from statquiz.errors import AuthorError, Place, suggest
from statquiz.execution.child.function_values import result
from statquiz.formulas.drawn_values import live
from statquiz.formulas.own_python import with_pandas
from statquiz.keys.plan import Plan
from statquiz.marking.marker import mark_question
from statquiz.marking.marks import Verdict
from statquiz.papers.paper import Part, Question
from statref.simulated import FALSE_REJECT_RATE

# An honest simulation misses its region now and then. It is a fault only if it misses so often
# that bad luck would do that in fewer than this share of checks.
BAD_LUCK = 1e-6


class Model:
    """`solve(**params)` from an exercise's `.py` file. `answered` holds the parts it has proved."""

    def __init__(self, source: Source, plan: Plan) -> None:
        self.source = source
        self.plan = plan
        self.answered: set[str] = set()
        self._solve = _load(source)
        self._runs = 0
        self._misses: dict[str, list[tuple[int, str, Part]]] = defaultdict(list)

    def sit(self, variant: int, question: Question) -> None:
        """Answer a question twice: with every digit, and rounded as the paper asks."""
        answers = self._answers(question)
        parts = {part.label: part for part in question.parts if part.name in answers}
        self.answered |= set(answers)
        self._runs += 1
        missed: dict[str, str] = {}
        for rounded in (False, True):
            try:
                sheet = {
                    label: typed(answers[part.name], part.form, rounded=rounded)
                    for label, part in parts.items()
                }
            except (TypeError, ValueError) as error:
                mend = "Give each part a number, a pair of numbers, or the names of options."
                raise self._error(f"An answer of `solve` cannot be typed: {error}.", mend) from None
            for mark in mark_question(question, sheet, lambda _: self.plan):
                if mark.label in parts and mark.verdict is not Verdict.CORRECT:
                    missed.setdefault(mark.label, mark.typed or "no option that is shown")
        for label, text in missed.items():
            self._misses[parts[label].name].append((variant, text, parts[label]))

    def faults(self) -> Iterator[Finding]:
        for name, misses in self._misses.items():
            variant, text, part = misses[0]
            lucky = all(any(t.simulated for t in each.key.accepted) for *_, each in misses)
            rate = FALSE_REJECT_RATE * max(len(part.form.inputs), 1)
            if lucky and bdtrc(len(misses) - 1, self._runs, rate) > BAD_LUCK:
                continue
            yield Finding(
                f"The model solution is not right in `{name}` on {len(misses)} of {self._runs} "
                f"variants. On variant {variant} it gives {text}, and the key is {part.answer}.",
                f"Either this formula is wrong, or {self.source.name} is.",
                self.plan.exercise.parts[name].answer.place,
                fault=True,
                variant=variant,
            )

    def _answers(self, question: Question) -> Mapping[str, Any]:
        wanted = inspect.getfullargspec(self._solve)
        params = {
            name: with_pandas(live(value))
            for name, value in question.values.items()
            if wanted.varkw or name in (*wanted.args, *wanted.kwonlyargs)
        }
        try:
            answers = self._solve(**params)
        except Exception as error:  # an author's code can raise anything
            raise python_error(error, self.source) from None
        if not isinstance(answers, Mapping):
            raise self._error("`solve` gives no dict.", "Return the answers by part name.")
        try:
            answers = self.plan.exercise.by_part(answers)
        except (TypeError, ValueError, LookupError):
            raise self._error("A table's answer does not fit.", "Give a value a row.") from None
        for part in question.parts:
            if callable(function := answers.get(part.name)):
                answers[part.name] = self._called(function, part)
        for name in answers:
            if name not in self.plan.exercise.parts:
                mend = suggest(str(name), self.plan.exercise.parts, "parts")
                raise self._error(f"`solve` answers `{name}`, which is no part.", mend)
        return answers

    def _called(self, function: Callable[..., Any], part: Part) -> Returned:
        try:
            return called(function, part.form)
        except Exception as error:
            raise python_error(error, self.source) from None

    def _error(self, problem: str, mend: str) -> AuthorError:
        return AuthorError(problem, if_left_over(self.source) or mend, Place(self.source.name))


def called(function: Callable[..., Any], form: Form) -> Returned:
    """What a model solution's function gives for a code part's inputs."""
    return Returned(tuple(result(function(*map(live, each))) for each in form.inputs))


def typed(value: Any, form: Form, *, rounded: bool) -> Answer:
    """A model solution's answer as a student would type it."""
    if isinstance(value, Returned):
        return value
    kind = kind_of(form)
    if isinstance(kind, OptionKind):
        if isinstance(value, Mapping):
            value = [name for name, applies in value.items() if applies]
        names = [value] if isinstance(value, str) else list(value)
        letters = [option.letter for option in form.options if option.name in names]
        return ", ".join(letters)
    if isinstance(value, str):
        return value
    if hasattr(value, "__len__"):
        return f"({', '.join(str(typed(end, form, rounded=rounded)) for end in value)})"
    if rounded and form.precision:
        return form.precision.write(float(value))
    return f"{float(value):.13g}"


def _load(source: Source) -> Any:
    solve = getattr(run_module(source, "model"), "solve", None)
    for node in ast.walk(ast.parse(source.text)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = [getattr(node, "module", None) or alias.name for alias in node.names]
            if any(module.split(".")[0] == "statref" for module in modules):
                raise AuthorError(
                    "A model solution that uses `statref` would share the key's errors.",
                    "Reach the answers another way: enumerate, simulate, or use scipy.stats.",
                    Place(source.name, node.lineno),
                )
    if not callable(solve):
        mend = "Define `solve(**params)`, which returns the answers by part name."
        raise AuthorError("This model solution has no function `solve`.", mend, Place(source.name))
    return solve
