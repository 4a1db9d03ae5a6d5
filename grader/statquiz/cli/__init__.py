"""The command line: parse options, call the library, print, and say what to do next."""

from __future__ import annotations

import atexit
import gc
import io
import logging
import os
import sys
from typing import Any

import click

from statquiz.cli import authors, backups, exports, instructors, mailing, online, proofs
from statquiz.errors import StatquizError
from statquiz.execution.workers import rarely_collecting


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        # A file that is not text is reported under its name, which this log would not give.
        logging.getLogger("bs4").setLevel(logging.ERROR)
        # Work is shared out among processes, so threads for linear algebra would only wait.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        atexit.register(gc.freeze)  # There is no need to look for garbage on the way out.
        try:
            with rarely_collecting():
                return super().invoke(ctx)
        except StatquizError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            mend = "Check the path and the disk, close the file if it is open, and try again."
            raise click.ClickException(f"{where}{error.strerror}.\n{mend}") from None


@click.group(
    cls=_Commands,
    commands=[
        instructors.demo,
        *authors.COMMANDS,
        proofs.check,
        instructors.build,
        instructors.grade,
        proofs.explain,
        mailing.send,
        exports.export,
        online.serve,
        online.practice,
        backups.backup,
        backups.restore,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="statquiz")
def main() -> None:
    """Auto-graded probability and statistics exercises, with a different paper for each student.

    Start with `statquiz demo`.
    """
