"""The command line: parse options, call the library, print, and say what to do next."""

from __future__ import annotations

import atexit
import gc
import io
import logging
import os
import sys
from collections.abc import Sequence
from typing import Any

import click

from statquiz.cli import authors, backups, exports, instructors, mailing, online, proofs
from statquiz.errors import StatquizError
from statquiz.execution.workers import collect_rarely
from statquiz.files.in_use import in_plain_words
from statquiz.files.shell import with_wildcards_expanded


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def main(self, args: Sequence[str] | None = None, *rest: Any, **options: Any) -> Any:
        if args is None:  # The command has this process to itself.
            collect_rarely()
        if args is None and sys.platform == "win32":
            args = with_wildcards_expanded(sys.argv[1:])
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                # Into a pipe or a file Windows writes its old code page, which lacks most names.
                is_code_page = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
                stream.reconfigure(encoding="utf-8" if is_code_page else None, errors="replace")
        return super().main(args, *rest, **options)

    def invoke(self, ctx: click.Context) -> Any:
        # A file that is not text is reported under its name, which this log would not give.
        logging.getLogger("bs4").setLevel(logging.ERROR)
        # Work is shared out among processes, so threads for linear algebra would only wait.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        # An author's `pyplot` would open windows, which on macOS ends a server that has threads.
        os.environ.setdefault("MPLBACKEND", "agg")
        atexit.register(gc.freeze)  # There is no need to look for garbage on the way out.
        try:
            return super().invoke(ctx)
        except StatquizError as error:
            raise click.ClickException(str(error)) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            raise click.ClickException(str(in_plain_words(error))) from None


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
