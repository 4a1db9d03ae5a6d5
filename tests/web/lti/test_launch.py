"""Who gets in by a launch, where they land, and what is refused."""

import base64
import json
from datetime import timedelta

import jwt
import pytest

from lti_course import connected, fields, forms, heading, with_platform
from lti_platform import (
    ASSISTANT,
    CLIENT_ID,
    INSTRUCTOR,
    LEARNER,
    SPEC,
    VOCABULARY,
    User,
    rsa_key,
    signed,
)
from terms import words

REFUSED = (401, "statquiz could not be opened")
NOT_CONNECTED = (403, "This course is not connected to statquiz")
ENDED = (404, "Open this again from your course")
CLAIM = f"{SPEC}/lti/claim"


def test_a_student_lands_on_their_own_paper_and_never_sees_a_link(lms, term):
    for id in ("001", "002"):
        page = lms.open(f"u{id}", 1)
        assert heading(page) == (200, "Quiz two")
        assert term["two"].codes()[id] in page.text
        assert lms.site.secrets[id] not in page.text + page.request.path
        assert "Set-Cookie" not in page.headers
    assert lms.open("u002", 0).request.path == page.request.path.replace("/two/", "/one/")
    assert "Quiz one" in words(lms.open("u001"))
    assert heading(lms.open("u001", 2)) == (403, "This quiz is not out yet")
    lms.site.press("new", "release")
    assert heading(lms.open("u001", 2)) == (200, "Quiz new")
    assert lms.get(page.request.path.replace("/p/", "/i/")).status_code == 404
    assert heading(lms.open("u001", 0, {f"{CLAIM}/custom": {"statquiz_quiz": "../x"}}))[0] == 404


def test_a_launch_that_is_not_in_order_is_refused(lms):
    now, sign = lms.platform.now, lms.platform.sign

    def with_other_user(claims):
        header, _, signature = sign(claims).split(".")
        body = base64.urlsafe_b64encode(json.dumps(claims | {"sub": "tea"}).encode())
        return f"{header}.{body.decode().rstrip('=')}.{signature}"

    def changed(**changes):
        return lambda claims: sign({k: v for k, v in (claims | changes).items() if v is not None})

    modulus, kid = lms.platform.keys()["keys"][0]["n"], {"kid": "first"}
    cases = {
        "signature": [
            lambda claims: jwt.encode(claims, None, "none", kid),
            lambda claims: signed(claims, rsa_key("second"), "RS256", kid),
            lambda claims: signed(claims, modulus, "HS256", kid),
            with_other_user,
            *(lambda claims, junk=junk: junk for junk in ("", "é.é.é", "a.b", "W10.W10.W10")),
        ],
        "expired": [
            changed(exp=now - 61, iat=now - 121),
            changed(exp=None),
            changed(exp="soon"),
            changed(iat=now + 600),
        ],
        "another tool": [
            changed(aud="other"),
            changed(aud=[CLIENT_ID, "other"]),
            changed(azp="other"),
            changed(aud=None),
        ],
        "another LMS": [changed(iss="https://lms.example.edu")],
        "another login": [changed(nonce="other"), changed(nonce=None)],
    }
    for reason, tokens in cases.items():
        for token in tokens:
            state, claims = lms.begin("u001", 0)
            reply = lms.finish(state, token(claims))
            assert (heading(reply), reason in words(reply)) == (REFUSED, True), words(reply)
    for claim in ("sub", *(f"{CLAIM}/{c}" for c in ("version", "context", "resource_link"))):
        reply = lms.open("u001", 0, {claim: None})
        assert (reply.status_code, claim.rpartition("/")[2] in words(reply)) == (400, True)
    assert lms.open("u001", 0, {"aud": [CLIENT_ID], "azp": CLIENT_ID}).status_code == 200
    assert lms.platform.calls.count("keys") == 1


def test_a_launch_is_good_once_and_only_with_its_own_login(lms):
    state, claims = lms.begin("u001", 0)
    token = lms.platform.sign(claims | {"exp": claims["exp"] + 3600})
    for other in (lms.begin("u001", 0)[0], "", state[:-4], token):
        assert heading(lms.finish(other, token)) == REFUSED
    assert lms.finish(state, token).status_code == 200
    assert "used already" in words(lms.finish(state, token))
    lms.restart()
    assert heading(lms.finish(state, token)) == REFUSED
    state, claims = lms.begin("u001", 0)
    lms.site.now += timedelta(minutes=11)
    assert "too old" in words(lms.finish(state, lms.platform.sign(claims | {"exp": 2**33})))


def test_a_login_from_another_platform_or_client_goes_nowhere(lms):
    for change in ({"iss": "https://lms.example.edu"}, {"client_id": "<b>7"}):
        reply = lms.browser.get("/lti/login", query_string=lms.platform.login("u001") | change)
        assert (heading(reply), reply.location, "<b>7" in reply.text) == (REFUSED, None, False)


def test_another_deployment_or_a_copied_course_is_kept_out_until_the_desk_connects_it(lms):
    assert heading(lms.open("u001", 0, {f"{CLAIM}/deployment_id": "8"})) == NOT_CONNECTED
    lms.platform.courses["copy"] = dict(lms.users)
    assert heading(lms.open("u001", course="copy")) == NOT_CONNECTED
    assert "COPY" not in words(lms.desk())
    assert heading(lms.open("tea", course="copy", is_picking=True)) == NOT_CONNECTED
    code = words(lms.open("tea", course="copy")).partition("the code ")[2][:6]
    assert f"COPY Code {code} Opened by Tea Cher" in words(lms.desk())
    lms.press("Connect COPY")
    path = lms.open("u001", course="copy").request.path
    assert lms.get(path).status_code == 200
    lms.press("Disconnect COPY")
    assert (heading(lms.get(path)), heading(lms.open("u001", course="copy"))) == (
        ENDED,
        NOT_CONNECTED,
    )
    assert lms.open("u001", 0).status_code == 200


def test_a_rotated_key_and_a_failing_keyset_are_survived(lms):
    lms.platform.kid = "second"
    lms.site.now += timedelta(seconds=6)
    assert lms.open("u001", 0).status_code == 200
    state, claims = lms.begin("u001", 0)
    withdrawn = signed(claims, rsa_key("first"), "RS256", {"kid": "first"})
    assert heading(lms.finish(state, withdrawn)) == REFUSED
    lms.platform.faults["keys"] = [("", 503), ("[]", 200)]
    lms.site.now += timedelta(hours=1, seconds=1)
    assert lms.open("u001", 0).status_code == 200
    lms.restart()
    assert lms.open("u001", 0).status_code == 502
    lms.site.now += timedelta(seconds=6)
    assert lms.open("u001", 0).status_code == 200


def test_each_role_gets_its_own_pages(lms):
    desk = lms.open("tea", 0).request.path
    assert desk.startswith("/i/") and desk.endswith("/one/") and lms.site.instructor not in desk
    lms.browser.post(f"{desk}publish")
    assert [e.who for e in lms.site.served.rooms()["one"].record.desk.history()] == ["Tea Cher"]
    lms.users["ta"] = User("Ann", roles=ASSISTANT)
    marking = lms.open("ta", 0)
    assert (marking.status_code, marking.request.path.endswith("/one/marking/")) == (200, True)
    for page in ("one/", "-/lms/", "-/files/links.csv"):
        assert lms.get(marking.request.path.replace("one/marking/", page)).status_code == 404
    for roles in (
        [f"{VOCABULARY}/membership#Mentor"],
        [f"{VOCABULARY}/membership#ContentDeveloper"],
        [f"{VOCABULARY}/institution/person#{each}" for each in ("Instructor", "Administrator")],
        [],
    ):
        lms.users["other"] = User("Student 001", "s001@example.edu", "001", roles)
        assert lms.open("other", 0).status_code == 403
    student = [LEARNER, f"{VOCABULARY}/institution/person#Instructor"]
    assert lms.open("u001", 1, {f"{CLAIM}/roles": student}).request.path.startswith("/p/")


def test_a_test_student_and_a_teacher_in_a_students_role_get_no_paper(lms):
    roles = [LEARNER, "http://purl.imsglobal.org/vocab/lti/system/person#TestUser"]
    lms.users["view"] = User("Test Student", "view@example.edu", roles=roles)
    assert heading(lms.open("view", 0)) == (200, "This link works")
    assert heading(lms.open("tea", 0, {f"{CLAIM}/roles": [LEARNER]})) == (200, "This link works")
    lms.wait(minutes=15)
    assert "Test Student" not in words(lms.desk())
    assert list(lms.site.term["one"].codes()) == ["001", "002", "003"]


def test_moodles_non_editing_teacher_is_an_assistant_and_no_student(term):
    with connected(term, "one", system="moodle") as lms:
        lms.users["ta"] = User("Ann", "ann@example.edu", roles=["Learner"])
        assert lms.open("ta", 0, {f"{CLAIM}/roles": [INSTRUCTOR]}).request.path.endswith("marking/")
        assert lms.open("tea", 0).request.path.endswith("/one/")
        assert "ann@example.edu" not in words(lms.desk())


@pytest.mark.parametrize("how", ["removed", "demoted", "a day later", "new link"])
def test_a_teachers_pass_ends(lms, how):
    path = lms.open("tea").request.path
    lms.wait(minutes=15)
    assert lms.get(path).status_code == 200
    if how == "removed":
        del lms.users["tea"]
    elif how == "demoted":
        lms.users["tea"].roles = ASSISTANT
    elif how == "new link":
        lms.site.relink("instructor")
    lms.wait(minutes=15, hours=24 * (how == "a day later"))
    assert heading(lms.get(path)) == ENDED
    if how != "removed":
        assert lms.open("tea").status_code == 200
        assert heading(lms.get(path)) == ENDED


def test_only_the_platform_may_frame_and_only_the_pages_of_a_launch(lms):
    def framers(reply):
        assert reply.headers["Referrer-Policy"] == "no-referrer"
        return reply.headers["Content-Security-Policy"].removeprefix("frame-ancestors ")

    for reply in (lms.open("u001", 0), lms.open("tea"), lms.finish("", "")):
        assert framers(reply) == lms.platform.url
    assert framers(lms.site.get("001")) == framers(lms.desk()) == "'none'"
    elsewhere = {"Sec-Fetch-Site": "cross-site"}
    for path in (lms.open("u001", 0).request.path, "/lti/pick"):
        assert lms.browser.post(path, headers=elsewhere).status_code == 403
    lms.press("Remove the registration")
    assert framers(lms.browser.get("/lti/login")) == "'none'"


def test_only_staff_pick_and_the_choice_goes_only_to_the_platform(lms, stranger):
    assert [(each.maximum, each.custom) for each in lms.platform.columns[:1]] == [
        (10, {"statquiz_quiz": "one"})
    ]
    assert lms.open("u001", is_picking=True).status_code == 403
    lms.users["des"] = User("Des", roles=[f"{VOCABULARY}/membership#ContentDeveloper"])
    (form,) = forms(lms.open("des", is_picking=True))
    cancel = fields(form) | {"quiz": "one", "cancel": ""}
    (back,) = forms(lms.browser.post("/lti/pick", data=cancel))
    reply = lms.platform.app.test_client().post(back["action"], data=fields(back))
    assert (reply.status_code, len(lms.platform.columns)) == (200, 3)
    settings = {"deep_link_return_url": stranger.url, "accept_types": ["ltiResourceLink"]}
    changes = {f"{SPEC}/lti-dl/claim/deep_linking_settings": settings}
    assert heading(lms.open("tea", None, changes, is_picking=True))[0] == 403
    for ticket in ("", lms.begin("tea")[0]):
        assert heading(lms.browser.post("/lti/pick", data={"ticket": ticket})) == REFUSED


def test_a_course_that_was_never_connected_has_no_key_and_lets_nobody_in(term):
    with with_platform(term) as lms:
        for page in ("jwks", "login", "launch"):
            assert heading(lms.browser.get(f"/lti/{page}")) == (404, "This course has no LMS")
        lms.desk()
        lms.wait()
        assert not (term.folder / "private" / "lti.sqlite").exists()
