"""Every simulated student sits the variants of an exercise, and is marked from typed text."""

from __future__ import annotations

import math
import zlib
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

import numpy as np

from benchmarks.fairness import programs
from benchmarks.fairness.handwriting import Written, asked_of, to_digits, write
from benchmarks.fairness.printed_tables import BOOKS
from benchmarks.fairness.simulators import ROUNDS_ITS_STATISTIC, Simulators
from benchmarks.fairness.students import Model
from benchmarks.fairness.tallies import Case, Student, Tallies
from statquiz.answers import kind_of
from statquiz.answers.target import Target
from statquiz.authoring.exercise import Exercise
from statquiz.checks.model import called
from statquiz.formulas.formula import Formula, FormulaError
from statquiz.formulas.own_python import with_pandas
from statquiz.keys.plan import Plan
from statquiz.keys.solver import Solver, solver_for
from statquiz.marking.follow_through import FollowThrough
from statquiz.marking.marker import mark_part
from statquiz.marking.marks import Mark, Verdict
from statquiz.papers.blueprint import draw_question, numbered_draw
from statquiz.papers.paper import Part
from statref import SIMULATORS

PLAIN_TOLERANCE = 0.01
#: Runs on each variant: a thousand variants make a million honest runs of each simulated part.
HONEST_RUNS = 1_000
MISTAKEN_RUNS = 100
#: Real resampling is slow, so one variant in this many has such a run.
RESAMPLE_EVERY = 5
#: A statistic that no part asks for is copied from the screen to this many digits.
SCREEN_DIGITS = 6
PROGRAMS = {
    Student.R: programs.R,
    Student.SCIPY: programs.SCIPY,
    Student.CALCULATOR: programs.CALCULATOR,
}

#: How many students typed each text.
Texts = dict[Written, int]

_ACCEPTED = (Verdict.CORRECT, Verdict.FOLLOW_THROUGH)


def examine(exercise: Exercise, variants: int, tallies: Tallies) -> None:
    plan = Plan(replace(exercise, solution=None), {})  # Nobody here reads the worked solution.
    if exercise.files.model is None:
        if not all(part.options for part in exercise.parts.values()):
            tallies.gaps.append(f"{exercise.id} has no model solution")
        return
    model = Model(exercise.files.model)
    with np.errstate(all="ignore"):
        for variant in range(1, variants + 1):
            sitting = Sitting(plan, model, variant, tallies)
            sitting.by_hand()
            sitting.by_formula()


def plainly_accepted(part: Part, written: Written) -> bool:
    """The rival marker: each number within 1% of the one key, or the key's options."""
    key = part.key.accepted[0]
    if not key.bands:
        return written.meaning == key.options
    return all(
        abs(number - band.value) <= PLAIN_TOLERANCE * abs(band.value) + 1e-12
        for number, band in zip(written.meaning, key.bands, strict=False)
    )


class Sitting:
    """One variant."""

    def __init__(self, plan: Plan, model: Model, variant: int, tallies: Tallies) -> None:
        self.plan, self.model, self.variant, self.tallies = plan, model, variant, tallies
        self.question = draw_question(plan, numbered_draw(plan.exercise.id, variant))
        self.key = solver_for(plan, self.question.values)
        self.seed = zlib.crc32(f"{plan.exercise.id} {variant}".encode())
        self.rng = np.random.default_rng([self.seed, 1])
        self.software = self._solve()
        self.tables, self.simulates = model.reader.used, model.simulated
        self.asked = {part.name: asked for part in self.question.parts if (asked := asked_of(part))}
        self.parts = [part for part in self.question.parts if part.name in self.software]
        for part in self.question.parts:
            if part not in self.parts and part.key.accepted[0].bands:
                self._gap(f"the model solution does not answer `{part.name}`")

    def by_hand(self) -> None:
        """The students who follow the model solution, each with one habit."""
        self._hand_in(Student.SOFTWARE, self.software)
        self._hand_in(Student.MODEL_RUN, self.software)
        if self.tables and "table" in self.plan.accepted["lookup"]:
            for book in BOOKS if "rows" in self.tables else BOOKS[:2]:
                answers = self._solve(book=book)
                for part in self.parts:
                    if part.form.kind == "p_value":
                        answers[part.name] = self.model.reader.bracket(answers[part.name])
                self._hand_in(Student.TABLES, answers)
        for student, defaults in PROGRAMS.items():
            if left_open := {n: v for n, v in defaults.items() if self._is_open(n, v)}:
                self._hand_in(student, self._solve(defaults=left_open))
        self._hand_in(Student.MARGIN, self.software)
        if self.simulates:  # Another run for each habit would take most of the benchmark's time.
            return
        digits = {name: asked.working for name, asked in self.asked.items() if asked.working}
        runs = {each: self._solve(working=each) for each in set(digits.values())}
        rounded = {name: runs[each][name] for name, each in digits.items() if name in runs[each]}
        self._hand_in(Student.WORKING, self.software | rounded)
        if self.model.carries:
            self._hand_in(Student.CARRIED, self._solve(carried=self.asked))

    def by_formula(self) -> None:
        """Named mistakes and many honest runs, each after right answers to the earlier parts."""
        chain = self._chain()
        for part in self.parts:
            rule = self.plan.exercise.parts[part.name]
            own = {name: each.value for name, each in chain.earlier.items()}
            solver = Solver(self.plan, self.key.values, own)
            if _is_simulated(part) and rule.answer.simulates and part.name in self.asked:
                runs = self._runs(part, rule.answer, HONEST_RUNS)
                drawn = sum(runs.values()) > 1
                if drawn and self.variant % RESAMPLE_EVERY == 1:
                    self._count(Student.RESAMPLED, part, self._runs(part, rule.answer, 1), chain)
                self._count(Student.DRAWN if drawn else Student.RESAMPLED, part, runs, chain)
                if not ROUNDS_ITS_STATISTIC.isdisjoint(rule.answer.calls):
                    runs = self._runs(part, rule.answer, MISTAKEN_RUNS, self._as_written)
                    self._count(Student.ROUNDED_STATISTIC, part, runs, chain)
            elif part.key.follows and part.name in self.asked:
                self._count(
                    Student.FOLLOWED, part, self._followed(part, rule.answer, solver), chain
                )
            formulas = {mistake.name: mistake.answer for mistake in rule.mistakes}
            for mistake in part.key.mistakes:
                if formula := formulas.get(mistake.name):
                    target = mistake.targets[self.variant % len(mistake.targets)]
                    student = Student.SIMULATED_MISTAKE if target.simulated else Student.MISTAKE
                    texts = self._mistaken(part, formula, target, solver)
                    self._count(student, part, texts, chain, mistake.name)
            chain.earlier.pop(part.name, None)
            mark_part(part, write(part, self.software[part.name]).text, chain)

    def _is_open(self, convention: str, value: str) -> bool:
        """Whether the exercise lets a student settle a convention in this way."""
        answers = [part.answer for part in self.plan.exercise.parts.values()]
        if value not in self.plan.accepted[convention]:
            return False
        if any(convention in answer.keywords for answer in answers):
            return False
        return any(convention in t.conventions for part in self.parts for t in part.key.accepted)

    def _as_written(self, statistic: float) -> float:
        """The observed statistic as the student wrote it in its own box, or else copied it."""
        for name, asked in self.asked.items():
            own = self.software.get(name)
            if isinstance(own, float) and math.isclose(abs(own), abs(statistic)):
                return float(asked.rounded(statistic))
        return float(to_digits(statistic, SCREEN_DIGITS))

    def _solve(self, **habit: Any) -> dict[str, Any]:
        given = solver_for(self.plan, self.question.values).values
        values = {name: with_pandas(given[name]) for name in self.question.values}
        answers = self.plan.exercise.by_part(self.model.solve(values, self.seed, **habit))
        for part in self.question.parts:
            if callable(function := answers.get(part.name)):
                answers[part.name] = called(function, part.form)
        return answers

    def _chain(self) -> FollowThrough:
        return FollowThrough(self.question, lambda _: self.plan)

    def _hand_in(self, student: Student, answers: Mapping[str, Any]) -> None:
        """Mark a whole sheet, and count the answers that the student's habit touches."""
        touched = [self._touched(student, part, answers[part.name]) for part in self.parts]
        chain = self._chain()
        for index, part in enumerate(self.parts):
            if not any(touched[index:]):
                break
            written = write(part, answers[part.name], margin=student is Student.MARGIN)
            if touched[index]:
                self._count(student, part, {written: 1}, chain)
            else:
                mark_part(part, written.text, chain)

    def _touched(self, student: Student, part: Part, value: Any) -> bool:
        exact = self.software[part.name]
        if _is_simulated(part) != (student is Student.MODEL_RUN):  # Luck is counted apart.
            return False
        if student in (Student.SOFTWARE, Student.MODEL_RUN, *PROGRAMS):
            return True
        if student is Student.MARGIN:
            return part.name in self.asked and hasattr(value, "__len__")
        if student is Student.CARRIED and part.name in self.asked:
            return write(part, value) != write(part, exact)
        return not np.array_equal(value, exact)

    def _followed(self, part: Part, formula: Formula, solver: Solver) -> Texts:
        """A formula worked from the student's own typed answers, if it can be."""
        with suppress(FormulaError):
            return {write(part, solver.first(formula)): 1}
        return {}

    def _mistaken(self, part: Part, formula: Formula, target: Target, solver: Solver) -> Texts:
        if part.name not in self.asked and not part.form.options:  # An expression, or code.
            return {Written(kind_of(part.form).answer_for(target, part.form), ()): 1}
        if target.simulated and formula.simulates:
            return self._runs(part, formula, MISTAKEN_RUNS)
        follows = part.name in self.asked and self.plan.inputs(formula)
        texts = self._followed(part, formula, solver) if follows else {}
        if not target.simulated:
            numbers = [band.value for band in target.bands]
            texts[write(part, numbers[0] if len(numbers) == 1 else numbers or target.options)] = 1
        return texts

    def _runs(
        self, part: Part, formula: Formula, runs: int, written: Callable[[float], float] = float
    ) -> Texts:
        """What students type after their own runs of a formula."""
        simulators = Simulators(runs, self.rng, written)
        # A simulator among another's arguments only supplies an exact value.
        names = SIMULATORS.intersection(formula.calls)
        twins = {n: getattr(simulators, n, None) for n in names & {formula.outermost} or names}
        if missing := [name for name, twin in twins.items() if twin is None]:
            self._gap(f"`{missing[0]}` has no twin in simulators.py")
            return {}
        parts = self.plan.exercise.parts
        inputs = {name: self.key.first(parts[name].answer) for name in self.plan.inputs(formula)}
        results = formula.evaluate(self.key.values | inputs, self.plan.functions | twins)
        rows = np.atleast_2d(np.array(results, float)).T
        # Runs that round alike are typed alike, so each text is marked once and counted by weight.
        asked = self.asked[part.name]
        leading = np.floor(np.log10(np.abs(rows) + (rows == 0))) + 1 if asked.significant else 0
        scale = 10.0 ** (asked.digits - leading)
        rounded = np.rint(rows * scale) / scale
        _, first, counts = np.unique(
            rounded[:, 0] + 1j * rounded[:, -1], return_index=True, return_counts=True
        )
        texts: Counter[Written] = Counter()
        for row, count in zip(rounded[first].tolist(), counts.tolist(), strict=True):
            texts[write(part, row if len(row) > 1 else row[0])] += count
        return texts

    def _count(
        self, student: Student, part: Part, texts: Texts, chain: FollowThrough, mistake: str = ""
    ) -> None:
        case = Case(self.question.exercise, part.name, student, _is_simulated(part), mistake)
        for written, count in texts.items():
            mark = mark_part(part, written.text, chain)
            self.tallies.answers[case] += count
            if written.meaning and plainly_accepted(part, written) != student.honest:
                self.tallies.plain[case] += count
            if (mark.verdict in _ACCEPTED) != student.honest:
                self.tallies.statquiz[case] += count
                self.tallies.examples.setdefault(case, self._example(part, mark))

    def _example(self, part: Part, mark: Mark) -> str:
        verdict = mark.verdict.value
        return f"variant {self.variant}: `{mark.typed}` is {verdict}; the key is `{part.answer}`"

    def _gap(self, what: str) -> None:
        gap = f"{self.question.exercise}: {what}"
        if gap not in self.tallies.gaps:
            self.tallies.gaps.append(gap)


def _is_simulated(part: Part) -> bool:
    return any(target.simulated for target in part.key.accepted)
