"""An OpenID Connect issuer on loopback. Like the real ones, it checks the client, code and PKCE."""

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


class Issuer:
    """Signs in whoever `claims` describes; they may also overwrite iss, aud, exp or nonce."""

    def __init__(self):
        self.claims = {}
        self.key = self.signing_key = new_key()
        self.grants = {}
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
            "jwks_uri": f"{self.url}/keys",
            "id_token_signing_alg_values_supported": ["RS256"],
        }

    def authorize(self, query):
        """Where to send the browser back to."""
        assert (query["client_id"], query["response_type"]) == (CLIENT_ID, "code")
        assert "openid" in query["scope"].split()
        code = secrets.token_hex()
        self.grants[code] = query
        return f"{query['redirect_uri']}?{urlencode({'code': code, 'state': query['state']})}"

    def exchange(self, form, authorization):
        grant = self.grants.pop(form.get("code"), None)
        basic = base64.b64encode(f"{CLIENT_ID}:{CLIENT_SECRET}".encode()).decode()
        if authorization != f"Basic {basic}":
            return 401, {"error": "invalid_client"}
        digest = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        proof = base64.urlsafe_b64encode(digest).rstrip(b"=").decode(), form.get("redirect_uri")
        if not grant or proof != (grant["code_challenge"], grant["redirect_uri"]):
            return 400, {"error": "invalid_grant"}
        now = int(time.time())
        claims = {"iss": self.url, "sub": "1", "aud": CLIENT_ID, "iat": now, "exp": now + 300}
        claims |= {"nonce": grant["nonce"]} | self.claims
        id_token = jwt.encode({"alg": "RS256", "kid": "one"}, claims, self.signing_key)
        return 200, {"access_token": "unused", "token_type": "Bearer", "id_token": id_token}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        issuer, url = self.server.issuer, urlsplit(self.path)
        if url.path == "/authorize":
            self.reply(302, {}, Location=issuer.authorize(dict(parse_qsl(url.query))))
        elif url.path == "/keys":
            self.reply(200, KeySet([issuer.key]).as_dict(private=False))
        elif url.path == "/.well-known/openid-configuration":
            self.reply(200, issuer.discovery())
        else:
            self.reply(404, {})

    def do_POST(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        self.reply(*self.server.issuer.exchange(form, self.headers["Authorization"]))

    def reply(self, status, body, **headers):
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass
