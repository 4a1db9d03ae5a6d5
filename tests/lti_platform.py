"""An LTI 1.3 platform for tests, written from the specifications and sharing no code with the tool.

It signs with PyJWT, where the tool has joserfc. Like Moodle it refuses a score that is not a whole
second later than the last, and like Canvas it lists in pages and names roles in full.
"""

import secrets
import threading
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache
from html import escape

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from flask import Flask, abort, jsonify, request
from werkzeug.serving import WSGIRequestHandler, make_server

SPEC = "https://purl.imsglobal.org/spec"
VOCABULARY = "http://purl.imsglobal.org/vocab/lis/v2"
LEARNER, INSTRUCTOR = f"{VOCABULARY}/membership#Learner", f"{VOCABULARY}/membership#Instructor"
ASSISTANT = [INSTRUCTOR, f"{VOCABULARY}/membership/Instructor#TeachingAssistant"]
CLIENT_ID, DEPLOYMENT = "10000000000042", "7:8865aa05"


@cache
def rsa_key(name):
    return rsa.generate_private_key(65537, 2048)


def signed(claims, key, algorithm, headers):
    return jwt.encode(claims, jwt.Key.load(key, algorithm), algorithm, headers)


@dataclass
class User:
    name: str
    email: str = ""
    number: str = ""
    roles: list = field(default_factory=lambda: [LEARNER])
    status: str = "Active"


@dataclass
class Column:
    """`cells` are on the column's own scale. `messages` are all that it was sent, by user."""

    course: str
    maximum: float
    tag: str
    custom: dict
    cells: dict = field(default_factory=dict)
    messages: dict = field(default_factory=dict)


class Platform:
    """`faults` has, by the name of a view, the replies that it gives before it works again."""

    def __init__(self, clock):
        self.clock, self.kid, self.page_size = clock, "first", 2
        self.url = self.tool_url = self.tool_keys = self.next_page_at = None
        self.courses, self.columns = {"stat101": {}}, []
        self.scopes = [f"{SPEC}/lti-ags/scope/{each}" for each in ("lineitem.readonly", "score")]
        self.faults, self.calls, self.tokens, self.hints = {}, [], {}, {}
        self.app = app = Flask("platform")
        app.before_request(self._fail)
        app.get("/keys")(self.keys)
        app.get("/authorize")(self.authorize)
        app.get("/frame")(self.frame)
        app.post("/token")(self.token)
        app.post("/courses/<course>/picked")(self.picked)
        app.get("/courses/<course>/members")(self.members)
        app.get("/courses/<course>/items")(self.items)
        app.post("/courses/<course>/items/<int:number>/scores")(self.scores)

    @property
    def users(self):
        return self.courses["stat101"]

    @property
    def now(self):
        return int(self.clock().timestamp())

    def login(self, user, column=None, *, course="stat101", is_picking=False):
        """What a click sends to the tool's login address."""
        self.hints[hint := secrets.token_hex(8)] = (course, column, is_picking)
        return {
            "iss": self.url,
            "client_id": CLIENT_ID,
            "login_hint": user,
            "lti_message_hint": hint,
            "target_link_uri": f"{self.tool_url}/lti/launch",
        }

    def claims(self, query):
        """Those of the token that answers the tool's authentication request."""
        fixed = {"scope": "openid", "response_type": "id_token", "response_mode": "form_post"}
        fixed |= {"prompt": "none", "client_id": CLIENT_ID}
        assert {key: query[key] for key in fixed} == fixed
        assert query["redirect_uri"] == f"{self.tool_url}/lti/launch"
        course, column, is_picking = self.hints.pop(query["lti_message_hint"])
        user, base = self.courses[course][query["login_hint"]], f"{self.url}/courses/{course}"
        gradebook = {"lineitems": f"{base}/items?tool=3", "scope": self.scopes}
        claims = {
            "iss": self.url,
            "aud": CLIENT_ID,
            "sub": query["login_hint"],
            "iat": self.now,
            "exp": self.now + 60,
            "nonce": query["nonce"],
            "name": user.name,
            "email": user.email or None,
            f"{SPEC}/lti/claim/version": "1.3.0",
            f"{SPEC}/lti/claim/deployment_id": DEPLOYMENT,
            f"{SPEC}/lti/claim/target_link_uri": f"{self.tool_url}/lti/launch",
            f"{SPEC}/lti/claim/context": {"id": course, "title": course.upper()},
            f"{SPEC}/lti/claim/roles": user.roles,
            f"{SPEC}/lti/claim/lis": {"person_sourcedid": user.number or "$Person.sourcedId"},
            f"{SPEC}/lti-ags/claim/endpoint": gradebook,
            f"{SPEC}/lti-nrps/claim/namesroleservice": {
                "context_memberships_url": f"{base}/members",
                "service_versions": ["2.0"],
            },
        }
        if is_picking:
            return claims | {
                f"{SPEC}/lti/claim/message_type": "LtiDeepLinkingRequest",
                f"{SPEC}/lti-dl/claim/deep_linking_settings": {
                    "deep_link_return_url": f"{base}/picked",
                    "accept_types": ["ltiResourceLink"],
                    "accept_presentation_document_targets": ["iframe"],
                    "accept_multiple": True,
                    "data": f"opaque {course}",
                },
            }
        if column is not None:
            gradebook["lineitem"] = f"{base}/items/{column}?tool=3"
            claims[f"{SPEC}/lti/claim/custom"] = self.columns[column].custom
        return claims | {
            f"{SPEC}/lti/claim/message_type": "LtiResourceLinkRequest",
            f"{SPEC}/lti/claim/resource_link": {"id": f"link {column}"},
        }

    def sign(self, claims):
        return signed(claims, rsa_key(self.kid), "RS256", {"kid": self.kid})

    def keys(self):
        key = jwt.algorithms.RSAAlgorithm.to_jwk(rsa_key(self.kid).public_key(), as_dict=True)
        return {"keys": [{"kty": "RSA", "n": key["n"], "e": key["e"], "kid": self.kid}]}

    def frame(self):
        query = request.args
        column = query.get("column", type=int)
        fields = self.login(query["user"], column, is_picking=column is None)
        frame = "<iframe name=tool title=Tool width=900 height=700></iframe>"
        return frame + _posting(f"{self.tool_url}/lti/login", fields, "tool")

    def authorize(self):
        token = self.sign(self.claims(request.args))
        fields = {"id_token": token, "state": request.args["state"]}
        return _posting(request.args["redirect_uri"], fields, "_self")

    def token(self):
        form, bearer = request.form, "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"
        assert (form["grant_type"], form["client_assertion_type"]) == ("client_credentials", bearer)
        claims = self._from_tool(form["client_assertion"], f"{self.url}/token", "jti")
        assert claims["sub"] == CLIENT_ID
        if "lti-ags" in form["scope"] and form["scope"] not in self.scopes:
            return {"error": "invalid_scope"}, 400
        self.tokens[token := secrets.token_hex(16)] = (form["scope"].split(), self.now + 3600)
        return {"access_token": token, "token_type": "Bearer", "expires_in": 3600}

    def picked(self, course):
        claims = self._from_tool(request.form["JWT"], self.url, "nonce")
        assert claims[f"{SPEC}/lti/claim/message_type"] == "LtiDeepLinkingResponse"
        assert claims[f"{SPEC}/lti/claim/version"] == "1.3.0"
        assert claims[f"{SPEC}/lti/claim/deployment_id"] == DEPLOYMENT
        assert claims[f"{SPEC}/lti-dl/claim/data"] == f"opaque {course}"
        links = claims[f"{SPEC}/lti-dl/claim/content_items"]
        for link in links:
            assert (link["type"], link["url"]) == ("ltiResourceLink", f"{self.tool_url}/lti/launch")
            item = link["lineItem"]
            self.columns.append(Column(course, item["scoreMaximum"], item["tag"], link["custom"]))
        return f"<h1>Added {escape(', '.join(link['title'] for link in links))}</h1>"

    def members(self, course):
        self._admit("lti-nrps/scope/contextmembership.readonly")
        kind = "application/vnd.ims.lti-nrps.v2.membershipcontainer+json"
        assert request.headers["Accept"] == kind
        listed = [
            {"user_id": id, "roles": u.roles, "status": u.status, "name": u.name}
            | {"email": u.email, "lis_person_sourcedid": u.number}
            for id, u in self.courses[course].items()
        ]
        return self._page(listed, lambda page: {"context": {"id": course}, "members": page})

    def items(self, course):
        self._admit("lti-ags/scope/lineitem.readonly", "lti-ags/scope/lineitem")
        base = f"{self.url}/courses/{course}/items"
        listed = [
            {"id": f"{base}/{number}?tool=3", "tag": each.tag, "scoreMaximum": each.maximum}
            for number, each in enumerate(self.columns)
            if each.course == course
        ]
        return self._page(listed, list)

    def scores(self, course, number):
        self._admit("lti-ags/scope/score")
        assert request.content_type == "application/vnd.ims.lis.v1.score+json"
        assert request.args["tool"] == "3"
        score, column = request.get_json(), self.columns[number]
        if column.course != course:
            abort(404)
        if (user := score["userId"]) not in self.courses[course]:
            return {"error": "User not found in course"}, 422
        earlier = column.messages.setdefault(user, [])
        if earlier and _second(earlier[-1]) >= _second(score):
            return "Refusing score with an earlier timestamp", 409
        earlier.append(score)
        assert score["activityProgress"] in ("Initialized", "Submitted", "Completed")
        column.cells.pop(user, None)
        if score["gradingProgress"] == "FullyGraded" and score.get("scoreGiven") is not None:
            column.cells[user] = column.maximum * score["scoreGiven"] / score["scoreMaximum"]
        return "", 204

    def _page(self, entries, wrap):
        start = request.args.get("from", 0, type=int)
        reply = jsonify(wrap(entries[start : (end := start + self.page_size)]))
        reply.headers["Link"] = f'<{request.base_url}>; rel="first"'
        if end < len(entries):
            site = self.url if self.next_page_at is None else self.next_page_at
            address = f"{site}{request.path}?from={end}"
            reply.headers["Link"] += f', <{address}>; rel="next"'
        return reply

    def _admit(self, *enough):
        token = request.headers.get("Authorization", "").removeprefix("Bearer ")
        scopes, expires = self.tokens.get(token, ((), 0))
        if not any(f"{SPEC}/{each}" in scopes for each in enough) or expires <= self.now:
            abort(401)

    def _from_tool(self, token, audience, unique):
        key = jwt.PyJWKSet.from_dict(self.tool_keys)[jwt.get_unverified_header(token)["kid"]]
        options = {"verify_exp": False, "verify_iat": False, "require": [unique]}
        claims = jwt.decode(token, key, ["RS256"], options, audience=audience, issuer=CLIENT_ID)
        assert claims["iat"] <= self.now < claims["exp"]
        return claims

    def _fail(self):
        self.calls.append(request.endpoint)
        waiting = self.faults.get(request.endpoint)
        return waiting.pop(0) if waiting else None


def _second(score):
    assert "." in score["timestamp"]
    return int(datetime.fromisoformat(score["timestamp"]).timestamp())


def _posting(address, fields, target):
    inputs = (f'<input type=hidden name={k} value="{escape(v)}">' for k, v in fields.items())
    form = f'<form method=post action="{address}" target={target}>{"".join(inputs)}</form>'
    return f"{form}<script>document.forms[0].submit()</script>"


class _Quiet(WSGIRequestHandler):
    def log(self, *entry):
        pass


@contextmanager
def running(platform):
    """The platform on a port of this machine."""
    server = make_server("127.0.0.1", 0, platform.app, threaded=True, request_handler=_Quiet)
    platform.url = f"http://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=(0.01,)).start()
    try:
        yield platform
    finally:
        server.shutdown()
