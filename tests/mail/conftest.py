"""A real SMTP server on loopback, with TLS and a login, that keeps what it is given."""

import logging
import socket
import ssl
from collections import Counter
from email import message_from_bytes, policy

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

import statquiz
from statquiz.mail import delivery

PASSWORD = "corréct horse"


class PostOffice:
    """`at_address` and `at_mail` may give a reply in place of the usual one.

    Each is told the address and the session. `after_mail` runs once a mail has been kept.
    """

    password = PASSWORD

    def __init__(self, authority):
        self.authority, self.mails, self.logins, self.controllers = authority, [], [], []
        self.at_address = self.at_mail = self.after_mail = lambda address, session: None

    def open(self, security="starttls", name="127.0.0.1", **options):
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        self.authority.issue_cert(name).configure_cert(context)
        options |= {
            "starttls": {"tls_context": context, "require_starttls": True, "auth_required": True},
            "implicit": {"ssl_context": context, "auth_require_tls": False},
            "none": {"auth_require_tls": False},
        }[security]
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.controllers.append(
            Controller(
                self,
                "127.0.0.1",
                port,
                server_hostname="mail",
                authenticator=self.log_in,
                ready_timeout=60,
                **options,
            )
        )
        self.controllers[-1].start()
        self.server = f"{'smtps://' * (security == 'implicit')}127.0.0.1:{port}"
        return self

    def log_in(self, server, session, envelope, mechanism, given):
        self.logins.append(mechanism)
        is_right = (given.login, given.password) == (b"ann@example.edu", PASSWORD.encode())
        return AuthResult(success=is_right, handled=False)

    async def handle_RCPT(self, server, session, envelope, address, options):
        envelope.rcpt_tos.append(address)
        return self.at_address(address, server) or "250 OK"

    async def handle_DATA(self, server, session, envelope):
        (address,) = envelope.rcpt_tos
        if reply := self.at_mail(address, server):
            return reply
        self.mails.append((address, message_from_bytes(envelope.content, policy=policy.default)))
        self.after_mail(address, server)
        return "250 OK"

    def send(self, what, folder, **options):
        account = {"server": self.server, "user": "ann@example.edu", "yes": True}
        return statquiz.send(what, folder, **account | options)

    def counts(self):
        """How many mails each student has had, by the ID in their address."""
        return Counter(address[1:].partition("@")[0] for address, _ in self.mails)

    def last(self, student):
        return [mail for to, mail in self.mails if to == f"s{student}@example.edu"][-1]

    def text(self, student):
        return self.last(student).get_body().get_content().replace("\r\n", "\n")

    def files(self, student):
        parts = self.last(student).iter_attachments()
        return {each.get_filename(): each.get_payload(decode=True) for each in parts}


@pytest.fixture
def office(tmp_path_factory, monkeypatch):
    authority, trusted = trustme.CA(), tmp_path_factory.mktemp("tls") / "authority.pem"
    authority.cert_pem.write_to_path(trusted)
    monkeypatch.setenv("SSL_CERT_FILE", str(trusted))
    monkeypatch.setenv("STATQUIZ_SMTP_PASSWORD", PASSWORD)
    monkeypatch.setattr(delivery, "PAUSES", (0, 0, 0))
    logging.getLogger("mail.log").setLevel(logging.CRITICAL)
    made = PostOffice(authority).open()
    yield made
    for each in made.controllers:
        each.stop()
