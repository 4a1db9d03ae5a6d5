from email import message_from_bytes, policy

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from statquiz.mail.message import Content, as_bytes, mailbox, read_sender

HEADERS = {"From", "To", "Subject", "Date", "Message-ID", "Auto-Submitted", "MIME-Version"}
HEADERS |= {"Content-Type", "Content-Transfer-Encoding"}


@given(st.text())
@example("Week 1\r\nBcc: bo@example.edu")
@example("Week 1\u2028Bcc: bo@example.edu")
@example("=?utf-8?q?a=0ABcc:_bo@example.edu?=")
@example("Müller, Anne-Sophie-Charlotte von und zu Überlingen-Württemberg, bo@example.edu " * 2)
def test_no_title_or_name_adds_a_header_or_an_address(text):
    sender = read_sender(f"{text} <ann@example.edu>")
    data = as_bytes(Content(text, text), sender, "cy@example.edu")
    mail = message_from_bytes(data, policy=policy.default)
    assert data.isascii()
    assert sorted(mail.keys()) == sorted(HEADERS)
    assert [each.addr_spec for each in mail["From"].addresses] == ["ann@example.edu"]
    assert mail["To"] == "cy@example.edu"


def test_a_subject_in_any_script_arrives_as_written():
    title = "Prüfung 1: χ² и p-значения, 统计学"
    data = as_bytes(Content(title, ""), read_sender("ann@example.edu"), "cy@example.edu")
    assert message_from_bytes(data, policy=policy.default)["Subject"] == title


@pytest.mark.parametrize(
    "typed",
    ["a@x.edu, b@x.edu", "a@x.edu b@x.edu", "a@x.edu>\nRCPT", "a@b@x.edu", "a@x", "a@straße.de"],
)
def test_anything_but_one_sure_address_is_refused(typed):
    assert mailbox(typed) is None


def test_an_address_keeps_its_own_part():
    assert mailbox(" O'Neil+stats@Example.EDU") == "O'Neil+stats@example.edu"
