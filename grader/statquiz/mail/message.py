"""A mail as bytes. No name or title can add a header to it, or a recipient."""

from __future__ import annotations

import io
import mimetypes
import re
import zipfile
from dataclasses import dataclass, field
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage
from email.utils import formatdate, make_msgid

from statquiz.errors import InputError

_ATOM = r"[\w!#$%&'*+/=?^`{|}~-]+"
_ADDRESS = re.compile(rf"({_ATOM}(?:\.{_ATOM})*)@((?:[\w-]+\.)+[\w-]+)")
_NAMED = re.compile(r'"?(.*?)"? ?<([^<>]*)>')
_LONGEST_ADDRESS = 254
# Many servers take 10 MB, and encoding adds a third.
_LARGEST_UNZIPPED = 5 * 2**20


@dataclass(frozen=True, slots=True)
class Content:
    """What a student reads, and the files that are attached, by name."""

    subject: str
    text: str
    files: dict[str, bytes] = field(default_factory=dict)

    def packed(self, name: str, *, always: bool) -> Content:
        """With the files in one zip, if they are large. The text names them."""
        files = self.files
        if not files:
            return self
        if always or sum(map(len, files.values())) > _LARGEST_UNZIPPED:
            with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
                for path, content in files.items():
                    archive.writestr(path, content)
            files = {name: data.getvalue()}
        listed = (
            f"Attached: {', '.join(files)}.\n"
            "Some mail systems remove attachments. If anything is missing, reply to this mail.\n"
        )
        return Content(self.subject, f"{self.text}\n{listed}", files)


def one_line(text: str) -> str:
    """Text for a header. `=?` is split, since it would be decoded, to a line break perhaps."""
    shown = "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text)
    return " ".join(shown.replace("=?", "= ?").split())


def mailbox(typed: str) -> str | None:
    """The address as a server takes it, if this is exactly one address."""
    found = _ADDRESS.fullmatch(typed.strip())
    if not found or "=?" in typed or len(typed) > _LONGEST_ADDRESS:
        return None
    local, domain = found[1], found[2].lower()
    try:
        encoded = domain.encode("idna")
        # Python would write `ß` as `ss`, which may be somebody else's domain.
        is_same = domain.isascii() or encoded.decode("idna") == domain
    except UnicodeError:
        return None
    return f"{local}@{encoded.decode()}" if is_same else None


def read_sender(typed: str) -> Address:
    """`ann@example.edu`, or `Ann Lee <ann@example.edu>`."""
    named = _NAMED.fullmatch(one_line(typed))
    name, address = (named[1], mailbox(named[2])) if named else ("", mailbox(typed))
    if not (address and address.isascii()):
        mend = 'Give it as `--sender "Ann Lee <ann@example.edu>"`.'
        raise InputError(f"`{one_line(typed)}` is not an address to send from.", mend)
    local, _, domain = address.rpartition("@")
    # Some versions of Python lose the quotes around these when they fold a long header.
    return Address(one_line(re.sub(r'[,;:<>@"\\()\[\]]', " ", name)), local, domain)


def as_bytes(content: Content, sender: Address, address: str) -> bytes:
    """`address` comes from `mailbox`."""
    rules = policy.SMTP if address.isascii() else policy.SMTPUTF8
    message = EmailMessage(rules.clone(cte_type="7bit"))
    local, _, domain = address.rpartition("@")
    message["From"] = sender
    message["To"] = Address("", local, domain)
    message["Subject"] = one_line(content.subject)
    message["Date"] = formatdate(localtime=True)
    message["Message-ID"] = make_msgid(domain=sender.domain)
    message["Auto-Submitted"] = "auto-generated"  # This spares the sender out-of-office replies.
    message.set_content(content.text.encode(errors="replace").decode())
    for name, data in content.files.items():
        kind, _, subtype = (mimetypes.guess_type(name)[0] or "").partition("/")
        message.add_attachment(
            data,
            kind or "application",
            subtype or "octet-stream",
            filename=name,
            params={"charset": "utf-8"} if kind == "text" else None,
        )
    return message.as_bytes()
