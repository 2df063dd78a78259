"""OpenID Connect issuers on loopback. Like the real ones, they check the client, code and PKCE."""

import base64
import hashlib
import json
import secrets
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

from joserfc import jwt
from joserfc.jwk import KeySet, RSAKey

CLIENT_ID, CLIENT_SECRET = "factdesk-test", "made-up-client-secret"


def new_key():
    return RSAKey.generate_key(2048, {"kid": "one"})


class Denied(Exception):
    """An OAuth error: its status and its code."""


class Issuer:
    """As Okta behaves. Signs in whoever `claims` describes; they may overwrite iss or aud too."""

    scopes = ("openid", "email", "profile", "offline_access")
    only_in_userinfo = ("email_verified",)
    seconds = 3600  # for which an access token holds

    def __init__(self):
        self.claims = {}
        self.key = self.signing_key = new_key()
        self.allowed_scopes = self.scopes  # for this app
        self.departed = set()  # the addresses of accounts that have been closed
        self.faults = {}  # by path: the status and body that it gives instead
        self.error = {}  # what the browser is sent back with, in place of a code
        self.grants, self.access_tokens, self.refresh_tokens = {}, {}, {}
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.server.issuer = self
        self.url = f"http://127.0.0.1:{self.server.server_port}"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    @property
    def settings(self):
        return {
            "oidc_issuer": self.url,
            "oidc_client_id": CLIENT_ID,
            "oidc_client_secret": CLIENT_SECRET,
        }

    def discovery(self):
        return {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "userinfo_endpoint": f"{self.url}/userinfo",
            "jwks_uri": f"{self.url}/keys",
            "scopes_supported": self.scopes,
            "id_token_signing_alg_values_supported": ["RS256"],
        }

    def authorize(self, query):
        """Where to send the browser back to."""
        assert (query["client_id"], query["response_type"]) == (CLIENT_ID, "code")
        assert "openid" in query["scope"].split()
        code = secrets.token_hex()
        self.grants[code] = query, self.claims
        is_allowed = set(query["scope"].split()) <= set(self.allowed_scopes)
        outcome = self.error or ({"code": code} if is_allowed else {"error": "invalid_scope"})
        return f"{query['redirect_uri']}?{urlencode(outcome | {'state': query['state']})}"

    def exchange(self, form, authorization):
        basic = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        if authorization != f"Basic {basic}":
            raise Denied(401, "invalid_client")
        if form["grant_type"] == "refresh_token":
            person = self.refresh_tokens.pop(form["refresh_token"], None)  # each works once
            if person is None or person.get("email") in self.departed:
                raise Denied(400, "invalid_grant")
            return self._tokens(person, renewable=True)
        grant, person = self.grants.pop(form.get("code"), ({}, {}))
        if not grant or form.get("redirect_uri") != grant["redirect_uri"]:
            raise Denied(400, "invalid_grant")
        self._check_pkce(grant, form)
        now = int(time.time())
        claims = {"iss": self.url, "sub": "1", "aud": CLIENT_ID, "iat": now, "exp": now + 300}
        claims |= {"nonce": grant["nonce"]}
        claims |= {k: v for k, v in person.items() if k not in self.only_in_userinfo}
        id_token = jwt.encode({"alg": "RS256", "kid": "one"}, claims, self.signing_key)
        return self._tokens(person, "offline_access" in grant["scope"]) | {"id_token": id_token}

    def userinfo(self, authorization):
        person = self.access_tokens.get(authorization.removeprefix("Bearer "))
        if person is None or person.get("email") in self.departed:
            raise Denied(401, "invalid_token")
        return {"sub": "1"} | person

    def denial(self, status, code):
        return status, {"error": code}

    def _check_pkce(self, grant, form):
        digest = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        if base64.urlsafe_b64encode(digest).rstrip(b"=").decode() != grant.get("code_challenge"):
            raise Denied(400, "invalid_grant")

    def _tokens(self, person, renewable):
        access, refresh = secrets.token_hex(), secrets.token_hex()
        self.access_tokens[access] = self.refresh_tokens[refresh] = person
        reply = {"access_token": access, "token_type": "Bearer"}
        reply |= {"expires_in": self.seconds} if self.seconds else {}
        return reply | ({"refresh_token": refresh} if renewable else {})


class SlackIssuer(Issuer):
    """Its tokens never expire, its errors have the status 200, and PKCE with a secret fails."""

    scopes = ("openid", "email", "profile")
    only_in_userinfo = ()
    seconds = None

    def denial(self, status, code):
        codes = {"invalid_client": "bad_client_secret", "invalid_token": "account_inactive"}
        return 200, {"ok": False, "error": codes.get(code, code)}

    def _check_pkce(self, grant, form):
        if "code_challenge" in grant or "code_verifier" in form:
            raise Denied(200, "internal_error")


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer, url = self.server.issuer, urlsplit(self.path)
        if url.path == "/authorize":
            return self.reply(302, {}, Location=issuer.authorize(dict(parse_qsl(url.query))))
        endpoints = {
            "/.well-known/openid-configuration": issuer.discovery,
            "/keys": lambda: KeySet([issuer.key]).as_dict(private=False),
            "/token": lambda: issuer.exchange(self.form(), self.headers["Authorization"]),
            "/userinfo": lambda: issuer.userinfo(self.headers["Authorization"]),
        }
        if url.path in issuer.faults or url.path not in endpoints:
            return self.reply(*issuer.faults.get(url.path, (404, {})))
        try:
            return self.reply(200, endpoints[url.path]())
        except Denied as denied:
            return self.reply(*issuer.denial(*denied.args))

    do_POST = do_GET  # noqa: N815

    def form(self):
        return dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass
