"""The plugin: statquiz marks the upload, Otter runs an empty notebook and reports the marks."""

from __future__ import annotations

import json
import math
import os
from functools import partial
from pathlib import Path
from typing import Any

from otter.plugins import AbstractOtterPlugin
from otter.test_files import OKTestFile, TestCase, TestCaseResult

from statquiz.execution.supervisor import run
from statquiz.files.writing import write
from statquiz.platforms.autograder import plain_text
from statquiz.platforms.autograder.upload import Upload, mark_upload
from statquiz.platforms.gradescope.metadata import parse_metadata
from statquiz.platforms.gradescope.results import extra_data
from statquiz.platforms.otter.layout import BUNDLE, EXTRA_DATA, UPLOAD, move_aside
from statquiz.render.feedback_text import key, lateness, verdict
from statquiz.storage.ledger import Ledger

#: `otter run` has no option to pass on, so this stands for `--trust-code` there.
TRUST_CODE = "STATQUIZ_TRUST_CODE"


class Statquiz(AbstractOtterPlugin):  # type: ignore[misc]
    def before_grading(self, config: Any) -> None:
        submission = Path(self.submission_path)
        root = submission.parents[1]
        move_aside(root, submission.name)
        # Another user is kept from these folders alone, which is enough only in a container.
        names = ("source", "results", "submission", UPLOAD, "submission_metadata.json")
        private = [] if config.otter_run else [root / name for name in names]
        metadata = parse_metadata(self.submission_metadata)
        self.is_batch = not (config.otter_run or self.submission_metadata)
        self.bundle = root / "source" / "files" / BUNDLE
        self.outcome = mark_upload(
            self.bundle,
            Upload("Gradescope", root / UPLOAD, metadata.senders, metadata.time),
            metadata.history,
            partial(run, trust_code=os.environ.get(TRUST_CODE) == "1", private=private),
            counts_attempts=False,
        )
        if self.submission_metadata:
            write(root / EXTRA_DATA, json.dumps(extra_data(self.outcome)))

    def after_grading(self, results: Any) -> None:
        """Otter adds up its tests, so a result with no score has none, and its total is 0 of 0."""
        results.clear_results()
        results.set_output(plain_text.summary(self.outcome))
        result, paper = self.outcome.result, self.outcome.paper
        if not (result and paper) or result.score is None:
            if self.is_batch:
                _leave_unscored(results, self.bundle, self.generate_report())
            return
        if not result.marks or round(result.marks.score - result.penalty, 4) != result.score:
            is_lost = result.score == self.outcome.history.lost_score > 0
            why = "That of an earlier attempt." if is_lost else "Set by your instructor."
            _add_test(results, "total", result.score, result.max_score, why)
            return
        parts = ((each, part) for each in paper.questions for part in each.parts)
        for (question, part), mark in zip(parts, result.marks.parts, strict=True):
            message = "\n\n".join((verdict(mark), *key(question, part)))
            _add_test(results, mark.label, mark.score, mark.max_score, message)
        if result.days_late:
            _add_test(results, "late penalty", -result.penalty, 0, lateness(result))

    def generate_report(self) -> str:
        result = self.outcome.result
        held = ["NO SCORE.", plain_text.holds(result)] if result and result.holds else []
        return "\n".join((*self.outcome.messages, *held))


def _leave_unscored(results: Any, bundle: Path, cause: str) -> None:
    """Have `final_grades.csv` show empty cells, where a reported failure would show zeros.

    Otter keeps only the columns that every row has, so there is a test for each part.
    """
    with Ledger(bundle) as ledger:
        paper = ledger.paper(ledger.seats()[0].code)
    for part in paper.parts():
        _add_test(results, part.label, math.nan, part.points, cause)


def _add_test(results: Any, name: str, score: float, points: float, message: str) -> None:
    """It is of Otter's own classes, since `otter grade` unpickles the results elsewhere."""
    case = TestCase(name, "", True, points, message, None)
    test = results.results[name] = OKTestFile(name, "", [case], False)
    test.test_case_results = [TestCaseResult(case, message, score >= points)]
    test.update_score(score)
