"""`send`, and what it prints."""

from __future__ import annotations

import sys
from getpass import getpass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

import statquiz
from statquiz.cli.shell import command
from statquiz.cli.summaries import plain
from statquiz.phrases import counted, first_few

if TYPE_CHECKING:
    from statquiz.commands.send import Mailed
    from statquiz.mail.outbox import Mail

_FLAGS = {"as_zip": "--zip", "allow_local": "--allow-local", "as_built": "--as-built"}
_LONGEST_LIST = 30


@click.command()
@click.argument(
    "what",
    metavar="(links | papers | feedback)",
    type=click.Choice(["links", "papers", "feedback"]),
)
@click.argument("folder", metavar="DIR | COURSE.yaml", type=Path)
@click.option("--yes", is_flag=True, help="Send. Without this, only show what would be sent.")
@click.option("--server", metavar="HOST[:PORT]", help="Your mail (SMTP) server. Remembered.")
@click.option("--user", metavar="NAME", help="Your login there. Remembered.")
@click.option("--sender", metavar="ADDRESS", help="By default the user. Remembered.")
@click.option(
    "--per-minute", type=click.IntRange(0), metavar="N", help="At most so many. Remembered."
)
@click.option("--again", multiple=True, metavar="STUDENT", help="Mail only them, even if done.")
@click.option("--zip", "as_zip", is_flag=True, help="Attach one zip in place of the files.")
@click.option("--allow-local", is_flag=True, help="Send links that work only on this computer.")
@click.option("--as-built", is_flag=True, help="Go by the last build, despite later edits.")
def send(what: str, folder: Path, **options: Any) -> None:
    """Mail each student their link, paper or feedback.

    Stop it at any time and run it again: nobody is mailed twice. The password is asked for, or
    taken from the environment variable STATQUIZ_SMTP_PASSWORD.
    """
    base = ["send", what, folder, *(flag for name, flag in _FLAGS.items() if options[name])]
    try:
        mailed = statquiz.send(
            what,
            folder,
            ask_password=lambda prompt: getpass(prompt) if sys.stdin.isatty() else "",
            progress=lambda line: click.echo(plain(line), err=True),
            **options,
        )
    except KeyboardInterrupt:
        raise click.ClickException("Stopped. Run the same command to go on.") from None
    _show(mailed, options["yes"])
    if unknown := mailed.having("unknown"):
        click.echo("\nAsk those whose mail may not have gone. To mail them again:")
        click.echo(f"  {command(*base, *_again(unknown), '--yes')}")
    if left := [*mailed.having("ready"), *mailed.having("failed")]:
        lacking = () if mailed.account.server else ("--server", "HOST", "--user", "YOU")
        chosen = _again(left) if options["again"] else ()
        step = "see to the above, and send the rest" if options["yes"] else "send them"
        click.echo(f"\nNext: {step} with\n  {command(*base, *chosen, *lacking, '--yes')}")
    if options["yes"] and (left or unknown):
        sys.exit(1)


def _show(mailed: Mailed, is_real: bool) -> None:
    ready = mailed.having("ready")
    if is_real:
        click.echo(f"Sent {counted(len(mailed.having('sent')), 'mail')}.")
    elif ready:
        click.echo("Nothing has been sent. The first mail would be:\n")
        click.echo("".join(f"  | {plain(line)}\n" for line in mailed.example.splitlines()))
        through = f" through {mailed.account.server}" if mailed.account.server else ""
        click.echo(f"Would send {counted(len(ready), 'mail')}{through}:")
        for each in ready[:_LONGEST_LIST]:
            click.echo(plain(f"  {_about(each.quiz)}{_who(each)} <{each.student.email}>"))
        if len(ready) > _LONGEST_LIST:
            click.echo(f"  and {len(ready) - _LONGEST_LIST:,} more")
    else:
        click.echo("There is nothing to send.")
    if before := mailed.having("sent before"):
        click.echo(f"Sent before, with nothing new since: {len(before):,}.")
    _show_by_reason("Withheld", mailed.having("withheld"))
    _show_by_reason("Failed", mailed.having("failed"))
    _show_by_reason("May not have gone, and is not sent again", mailed.having("unknown"))
    if mailed.stopped:
        click.echo(f"Stopped with {counted(len(ready), 'mail')} to go. {mailed.stopped}")


def _show_by_reason(heading: str, mails: list[Mail]) -> None:
    groups: dict[tuple[str, str], list[str]] = {}
    for each in mails:
        groups.setdefault((each.quiz, each.reason), []).append(_who(each))
    if mails:
        click.echo(f"{heading} ({len(mails):,}):")
    for (quiz, reason), names in groups.items():
        listed = first_few(names) if len(names) > _LONGEST_LIST else ", ".join(names)
        click.echo(plain(f"  {_about(quiz)}{reason}") + "\n" + plain(f"    {listed}"))


def _again(mails: list[Mail]) -> list[str]:
    ids = dict.fromkeys(each.student.id for each in mails)
    return [word for id in ids for word in ("--again", id)]


def _about(quiz: str) -> str:
    return f"{quiz}: " if quiz else ""


def _who(mail: Mail) -> str:
    return f"{mail.student.id} {mail.student.name}".strip()
