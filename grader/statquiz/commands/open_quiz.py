"""`open_quiz`: a built quiz for use from Python."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from statquiz.answers.values import as_typed
from statquiz.errors import InputError
from statquiz.execution.answers import Runner
from statquiz.execution.child.plain import plain
from statquiz.execution.supervisor import run
from statquiz.files.times import utc_now
from statquiz.files.writing import PathLike
from statquiz.grading.grade_student import grade_student
from statquiz.grading.quiz_state import Done, QuizState, trial_case
from statquiz.grading.result import Case, Result
from statquiz.marking.overrides import item_name
from statquiz.papers.paper import Paper
from statquiz.reports import tables
from statquiz.reports.history import who_decided
from statquiz.storage.ledger import Ledger
from statquiz.storage.migrations import open_record

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, slots=True)
class BuiltQuiz:
    """The quiz in a folder. Each call sees the folder as it is then, and no file is left open.

    A student is named by their ID, email or name, or by their paper's code.
    """

    folder: Path
    trust_code: bool = False

    def paper(self, student: str) -> Paper:
        """The student's paper, with its keys. With `retry: fresh`, that of the tries that count."""
        with self._state() as state:
            return self._paper(state, state.case(state.find(str(student))))

    def result(self, student: str) -> Result:
        """The student's result from all that they have handed in, as `grade` would give it."""
        with self._state() as state:
            return state.grade(state.case(state.find(str(student))), self._run).result

    def mark(self, student: str, answers: Mapping[str, Any]) -> Result:
        """What these answers, by label, would earn on the student's paper. Nothing is handed in.

        An answer is text as a student would type it, or a number, a pair or a list of letters.
        """
        typed = {
            str(label).strip().lower(): as_typed(plain(each)) for label, each in answers.items()
        }
        with self._state() as state:
            case = state.case(state.find(str(student)))
            paper = self._paper(state, case)
            for label in typed:
                paper.part(label)
            trial = trial_case(case.student, case.paper, typed)
            runner = Runner(state.record.runs.of(case.paper), self._run)
            return grade_student(trial, lambda code: paper, state.ledger.plan, runner, utc_now())

    def decisions(self, student: str, label: str) -> list[str]:
        """Who set the student's mark for a part, or their total, and when: a sentence for each."""
        with self._state() as state:
            case = state.case(state.find(str(student)))
            question, part = self._paper(state, case).part(label)
            return who_decided(
                state, case.student, (label, item_name(question.exercise, part.name))
            )

    def handed_in(self, receipt: str) -> bytes:
        """The file with this receipt, exactly as it came. A table's row comes with its header."""
        with Ledger(self.folder) as ledger, open_record(ledger) as record:
            content = record.content(receipt.strip().upper())
        if content is None:
            raise InputError(f"No hand-in has the receipt `{receipt}`.", "See results/files.csv.")
        return content

    def grades(self) -> pd.DataFrame:
        """A row for each student, with the columns of `grades.csv`."""
        rows = [tables.grade_row(each.result) for each in self._everyone()]
        return _frame(rows, tables.GRADE_COLUMNS)

    def parts(self) -> pd.DataFrame:
        """A row for each part of each student's work, with the columns of `parts.csv`."""
        rows = [
            row
            for each in self._everyone()
            if each.result.marks
            for row in tables.part_rows(each.result.student, each.paper, each.result.marks)
        ]
        return _frame(rows, tables.PART_COLUMNS)

    @property
    def _run(self) -> Any:
        return partial(run, trust_code=self.trust_code)

    def _paper(self, state: QuizState, case: Case) -> Paper:
        if case.homework.issued:
            return state.grade(case, self._run).paper
        return state.ledger.paper(case.paper)

    def _everyone(self) -> Iterator[Done]:
        with self._state() as state:
            for student in state.students.values():
                yield state.grade(state.case(student), self._run)

    @contextmanager
    def _state(self) -> Iterator[QuizState]:
        with Ledger(self.folder) as ledger, open_record(ledger) as record:
            state = QuizState(ledger, record)
            state.tables.check()
            yield state


def open_quiz(folder: PathLike, *, trust_code: bool = False) -> BuiltQuiz:
    """Open the folder that `build` wrote. `trust_code` runs students' code without isolation."""
    with Ledger(folder):
        return BuiltQuiz(Path(folder), trust_code)


def _frame(rows: list[Any], columns: tuple[str, ...]) -> pd.DataFrame:
    import pandas as pd  # It takes 0.3 s, which no command should pay.

    return pd.DataFrame(rows, columns=list(columns)).astype({"score": float, "max_score": float})
