"""The way to a mail server: always encrypted, with the server's certificate checked."""

from __future__ import annotations

import base64
import re
import smtplib
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

from statquiz.errors import InputError
from statquiz.mail.message import one_line

_STARTTLS_PORT, _TLS_PORT = 587, 465
_PATIENCE_SECONDS = 30
# A server may scan a mail before it answers, and to give up then leaves its fate unknown.
_PATIENCE_AFTER_A_MAIL = 600
_TOO_LARGE = 552
_CHECK_SERVER = "Check `--server`. Its port is usually 587, or 465."


@dataclass(frozen=True, slots=True)
class Server:
    """One that `starts_encrypted` speaks TLS from the first byte, and any other after STARTTLS."""

    host: str
    port: int
    starts_encrypted: bool

    @classmethod
    def read(cls, typed: str) -> Server:
        """`HOST`, `HOST:PORT` or `smtps://HOST:PORT`."""
        # What was typed is not shown, as it may hold a password.
        error = InputError(
            "`--server` is not a server's name.",
            "Write it as `smtp.example.edu` or `smtp.example.edu:465`, with no user or password.",
        )
        try:
            url = urlsplit(typed.strip() if "://" in typed else f"smtp://{typed.strip()}")
            port = url.port or (_TLS_PORT if url.scheme == "smtps" else _STARTTLS_PORT)
            host = (url.hostname or "").encode("idna").decode()
        except ValueError:
            raise error from None
        is_plain = re.fullmatch(r"[\w.:-]+", host) and "@" not in typed and not url.path.strip("/")
        if url.scheme not in ("smtp", "smtps") or not is_plain or url.query:
            raise error
        return cls(host, port, url.scheme == "smtps" or port == _TLS_PORT)


class NotSent(Exception):
    """The server surely does not have the mail, and the message says why."""


class TryLater(NotSent):
    """The server is busy or out of reach."""


class Refused(NotSent):
    """The server will not take this mail."""


class NoAnswer(Exception):
    """The connection broke after the mail was handed over, so it may or may not arrive."""


class Connection:
    """Connects when it is first needed, and again after any failure.

    What stands in the way of every mail, such as a wrong password, raises `InputError`.
    """

    def __init__(self, server: Server, user: str, password: str, sender: str) -> None:
        self._server, self._user, self._password, self._sender = server, user, password, sender
        self._smtp: smtplib.SMTP | None = None
        self._was_reached = False

    def close(self) -> None:
        if smtp := self._smtp:
            self._smtp = None
            with suppress(OSError):
                smtp.putcmd("QUIT")
            smtp.close()

    def send(self, address: str, message: bytes, handing_over: Callable[[], None]) -> None:
        """`handing_over` is called at the last moment at which the mail surely has not gone."""
        try:
            try:
                smtp = self._announce(address, len(message))
            except OSError as error:
                raise TryLater(f"The connection was lost: {self._told(error)}") from None
            handing_over()
            try:
                assert smtp.sock
                smtp.sock.settimeout(_PATIENCE_AFTER_A_MAIL)
                smtp.send(re.sub(rb"(?m)^\.", b"..", message) + b".\r\n")
                reply = smtp.getreply()
            except OSError:
                raise NoAnswer from None
            if not 200 <= reply[0] < 600:
                raise NoAnswer
            self._check(reply, "The server refused the mail")
            smtp.sock.settimeout(_PATIENCE_SECONDS)
        except BaseException:
            self.close()
            raise

    def _announce(self, address: str, size: int) -> smtplib.SMTP:
        """Name the sender and the recipient, and get the server's leave to send the mail."""
        smtp = self._smtp or self._connect()
        limit = smtp.esmtp_features.get("size", "").strip()
        if limit.isdecimal() and 0 < int(limit) < size:
            sizes = f"It has {size / 1e6:.2f} MB, and the server takes {int(limit) / 1e6:.2f} MB."
            raise Refused(f"The mail is too large. {sizes} Try `--zip`.")
        if not (address.isascii() or smtp.has_extn("smtputf8")):
            raise Refused("The server cannot send to an address with accented or foreign letters.")
        reply = smtp.mail(self._sender, [] if address.isascii() else ["SMTPUTF8"])
        if reply[0] >= 500 and reply[0] != _TOO_LARGE:
            problem = f"The server takes no mail from {self._sender}: {self._said(reply)}"
            raise InputError(problem, "Check `--user` and `--sender`, and your daily limit.")
        self._check(reply, "The server refused the mail")
        self._check(smtp.docmd("RCPT", f"TO:<{address}>"), "The server refused the address")
        self._check(smtp.docmd("DATA"), "The server refused the mail")
        return smtp

    def _connect(self) -> smtplib.SMTP:
        host, port, context = self._server.host, self._server.port, ssl.create_default_context()
        try:
            if self._server.starts_encrypted:
                self._smtp = smtplib.SMTP_SSL(
                    host, port, timeout=_PATIENCE_SECONDS, context=context
                )
            else:
                self._smtp = smtplib.SMTP(host, port, timeout=_PATIENCE_SECONDS)
                self._smtp.starttls(context=context)
            self._smtp.ehlo_or_helo_if_needed()
            if self._user:
                self._log_in(self._smtp)
        except ssl.SSLCertVerificationError as error:
            raise InputError(
                f"The certificate of {host} cannot be trusted: {error.verify_message}",
                "Check the server's name. If your school signs its own certificates, name its"
                " certificate file in the environment variable SSL_CERT_FILE.",
            ) from None
        except smtplib.SMTPNotSupportedError:
            problem = f"{host} offers no encryption on port {port}, and mail is never sent without."
            raise InputError(problem, _CHECK_SERVER) from None
        except OSError as error:
            if self._was_reached or 400 <= getattr(error, "smtp_code", 0) < 500:
                raise
            problem = f"{host} cannot be reached on port {port}: {self._told(error)}"
            raise InputError(problem, _CHECK_SERVER) from None
        self._was_reached = True
        return self._smtp

    def _log_in(self, smtp: smtplib.SMTP) -> None:
        """Tries once only, since a few wrong passwords may lock an account."""
        user, password = (
            each.encode(errors="surrogateescape") for each in (self._user, self._password)
        )
        offered = smtp.esmtp_features.get("auth", "").upper().replace("=", " ").split()
        # `smtplib.login` takes only ASCII, and tries a wrong password by each method in turn.
        if "PLAIN" in offered:
            method, answers = "PLAIN", [b"\0" + user + b"\0" + password]
        elif "LOGIN" in offered:
            method, answers = "LOGIN", [user, password]
        else:
            mend = (
                'If it needs none, give `--user ""`. Or else ask your school which server to use.'
            )
            raise InputError(f"{self._server.host} takes no login by password.", mend)
        reply = smtp.docmd("AUTH", method)
        for answer in answers:
            if reply[0] == 334:
                reply = smtp.docmd(base64.b64encode(answer).decode())
        # The server's words are left out, since some servers repeat what they were sent.
        if 400 <= reply[0] < 500:
            raise TryLater(f"The server takes no login just now (code {reply[0]}).")
        if reply[0] != 235:
            raise InputError(
                f"{self._server.host} refused the password of {self._user} (code {reply[0]}).",
                "Check both. Some providers need an app password in place of your usual one.",
            )

    def _check(self, reply: tuple[int, bytes], refusal: str) -> None:
        if reply[0] >= 500:
            raise Refused(f"{refusal}: {self._said(reply)}")
        if not 200 <= reply[0] < 400:
            raise TryLater(f"The server asks to try later: {self._said(reply)}")

    @staticmethod
    def _said(reply: tuple[int, bytes]) -> str:
        return one_line(f"{reply[0]} {reply[1].decode(errors='replace')}")

    def _told(self, error: OSError) -> str:
        if isinstance(error, smtplib.SMTPResponseException) and isinstance(error.smtp_error, bytes):
            return self._said((error.smtp_code, error.smtp_error))
        return one_line(error.strerror or str(error))
