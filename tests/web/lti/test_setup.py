"""Registering a platform at the desk, and the whole round trip in a browser's frame."""

import json

import pytest
from bs4 import BeautifulSoup

from accessibility import violations
from lti_course import with_platform
from lti_platform import SPEC, Platform, User, running
from sites import DUE, listening
from statquiz.commands.course_links import write_course_links
from statquiz.errors import InputError
from statquiz.storage.course import open_course
from statquiz.web.lti import connection, signing
from statquiz.web.lti.platforms import read_registration
from statquiz.web.lti.signing import new_private_key
from terms import earning, words


@pytest.mark.parametrize(
    ("typed", "root"),
    [
        ("lms.example.edu", "https://lms.example.edu"),
        (" HTTPS://LMS.example.edu:443/ ", "https://lms.example.edu"),
        ("https://example.edu/moodle/course/view.php?id=2", "https://example.edu/moodle"),
        ("https://example.edu/mymoodle/?redirect=0", "https://example.edu/mymoodle"),
        ("http://127.0.0.1:8000/my/", "http://127.0.0.1:8000"),
    ],
)
def test_moodles_addresses_follow_from_that_of_any_of_its_pages(typed, root):
    found = read_registration("moodle", {"sites": typed, "client_id": " abc "})
    assert (found.issuer, found.client_id) == (root, "abc")
    assert (found.login_url, found.keys_url) == (
        f"{root}/mod/lti/auth.php",
        f"{root}/mod/lti/certs.php",
    )


def test_canvass_addresses_are_those_of_its_documentation():
    sites = "canvas.example.edu/courses/12, example.instructure.com"
    found = read_registration("canvas", {"sites": sites, "client_id": "1"})
    assert found.sites == ("https://canvas.example.edu", "https://example.instructure.com")
    assert found.issuer == "https://canvas.instructure.com"
    assert found.login_url == "https://sso.canvaslms.com/api/lti/authorize_redirect"
    assert found.token_url == "https://canvas.example.edu/login/oauth2/token"
    beta = read_registration("canvas", {"sites": "example.beta.instructure.com", "client_id": "1"})
    assert beta.keys_url == "https://sso.beta.canvaslms.com/api/lti/security/jwks"


@pytest.mark.parametrize(
    "sites",
    [
        "",
        "http://example.edu",
        "*",
        "https://*.example.edu",
        "example.edu;",
        "https://a@example.edu",
    ],
)
def test_an_address_that_is_not_plain_and_safe_is_refused(sites):
    with pytest.raises(InputError, match=r"https://lms\.example\.edu"):
        read_registration("moodle", {"sites": sites, "client_id": "1"})


def test_the_page_gives_canvas_its_configuration_and_nobody_the_private_key(term):
    with with_platform(term) as lms:
        page = lms.press("Canvas")
        redirect, pasted = BeautifulSoup(page.text, "html.parser").select(".values")
        configuration = json.loads(pasted.get_text())
        assert configuration["target_link_uri"] == redirect.get_text()
        assert configuration["oidc_initiation_url"] == "http://localhost/lti/login"
        assert f"{SPEC}/lti-ags/scope/score" in configuration["scopes"]
        (key,) = lms.browser.get(configuration["public_jwk_url"]).json["keys"]
        assert key.keys() == {"kty", "n", "e", "kid", "alg", "use"}
        page = lms.press("Moodle")
        assert "BEGIN PUBLIC KEY" in page.text and "PRIVATE" not in page.text
        page = lms.press("Save", sites="<b>", client_id="kept")
        assert (page.status_code, 'value="kept"' in page.text) == (400, True)
        assert "“https://<b>” cannot be used" in words(page)
        for action in ("match", "add", "connect", "ask again", "unmatch", "no such action"):
            assert lms.post_to_desk({"do": action, "user": "nobody"}).status_code == 400


def test_a_replaced_key_is_used_at_once(lms, monkeypatch):
    monkeypatch.setattr(signing, "new_private_key", new_private_key)
    old = lms.platform.tool_keys
    lms.post_to_desk({"do": "new key"})
    lms.platform.tool_keys = lms.browser.get("/lti/jwks").json
    assert old["keys"][0]["n"] != lms.platform.tool_keys["keys"][0]["n"]
    lms.publish("one")
    assert len(lms.platform.columns[0].cells) == 3


def test_without_the_extra_the_line_that_installs_it_is_given(lms, monkeypatch):
    monkeypatch.setattr(connection, "find_spec", lambda name: None)
    assert 'pip install "statquiz[lti]"' in words(lms.desk())
    with pytest.raises(InputError, match=r"statquiz\[lti\]"):
        lms.restart()


def test_the_round_trip_in_a_frame_of_another_site(term, page):
    with with_platform(term) as lms, listening(lms.site) as address:
        platform, frame = lms.platform, page.frame_locator("iframe")
        platform.tool_url = address = address.replace("127.0.0.1", "localhost")
        with open_course(term.file) as opened:
            write_course_links(opened, address)
        lms.users["u003"].email = "other@example.edu"
        lms.users["zoe"] = User("<i>Zoë</i>", "zoe@example.edu")
        lms.register()
        lms.connect()
        lms.site.app.extensions[connection.LTI].start()
        page.goto(f"{platform.url}/frame?user=tea")
        frame.get_by_label("Quiz one").check()
        assert violations(page.frames[1]) == []
        frame.get_by_text("Add to the course").click()
        frame.get_by_text("Added Quiz one").wait_for()
        page.goto(f"{platform.url}/frame?user=u001&column=0")
        for label, text in earning(8, term["one"].key()["001"]).items():
            frame.locator(f"[name='{label}']").fill(text)
        paper = frame.locator("body").evaluate("() => location.href")
        frame.locator("button[value=submit]").click()
        frame.locator("#receipt").wait_for()
        assert page.context.cookies() == []
        with running(Platform(None)) as other:
            page.goto(f"{other.url}/keys")
            with page.expect_event("requestfailed", lambda request: request.url == paper) as failed:
                page.set_content(f'<iframe src="{paper}"></iframe>')
            assert failed.value.failure == "net::ERR_BLOCKED_BY_RESPONSE"
        lms.site.now = DUE
        lms.site.press("one", "publish")
        page.goto(f"{address}/i/{lms.site.instructor}/-/lms/")
        assert violations(page) == []
        assert page.get_by_text("<i>Zoë</i>").count() == 1
        page.get_by_text("This is Student 003").click()
        for _ in range(300):  # The server's own thread sends them.
            if len(platform.columns[0].cells) < 3:
                page.wait_for_timeout(100)
        assert platform.columns[0].cells == {"u001": 8, "u002": 0, "u003": 0}
