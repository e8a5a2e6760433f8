"""One server on loopback that signs people in as Discord, OpenID Connect and Discourse each do.

It follows RFC 6749 and 7636, OpenID Connect Core and Discovery, and DiscourseConnect's source.
"""

import hmac
import json
import secrets
import threading
import time
from base64 import b64decode, b64encode, urlsafe_b64encode
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec

CLIENT, SECRET = "1234", "a-secret-that-both-ends-know"


class Provider(ThreadingHTTPServer):
    """Whoever comes is signed in there as `person`."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.key = (
            f"http://127.0.0.1:{self.server_port}",
            ec.generate_private_key(ec.SECP256R1()),
        )
        self.person = {"id": "7", "name": "kate", "email": "kate@example.org"}
        self.grants, self.tokens, self.scopes = {}, set(), []
        self.claims = {}  # that replace those of an ID token
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def discovery(self, *_):
        return {
            "issuer": self.url,
            "authorization_endpoint": f"{self.url}/authorize",
            "token_endpoint": f"{self.url}/token",
            "userinfo_endpoint": f"{self.url}/userinfo",
            "jwks_uri": f"{self.url}/keys",
            "token_endpoint_auth_methods_supported": ["client_secret_post"],
        }

    def authorize(self, given, _):
        assert (given["client_id"], given["response_type"]) == (CLIENT, "code")
        self.grants[code := secrets.token_hex(8)] = given
        self.scopes = sorted(given["scope"].split())
        return f"{given['redirect_uri']}?{urlencode({'code': code, 'state': given['state']})}"

    def token(self, given, _):
        grant = self.grants.pop(given["code"])
        assert (given["client_secret"], given["redirect_uri"]) == (SECRET, grant["redirect_uri"])
        self.tokens.add(token := secrets.token_hex(8))
        answer = {"access_token": token, "token_type": "Bearer", "expires_in": 600}
        if "openid" in self.scopes:
            digest = sha256(given["code_verifier"].encode()).digest()
            assert urlsafe_b64encode(digest).rstrip(b"=").decode() == grant["code_challenge"]
            now = int(time.time())
            claims = {"iss": self.url, "aud": CLIENT, "sub": self.person["id"], "iat": now}
            claims |= {"exp": now + 600, **self.claims}
            answer["id_token"] = jwt.encode(claims, self.key, "ES256")
        return answer

    def userinfo(self, _, headers):
        assert headers["Authorization"].removeprefix("Bearer ") in self.tokens
        who = self.person
        names = {"sub": who["id"], "preferred_username": who["name"], "email_verified": True}
        return {"email": who["email"], **names}

    def me(self, _, headers):
        assert headers["Authorization"].removeprefix("Bearer ") in self.tokens
        return {"id": self.person["id"], "username": self.person["name"], "discriminator": "0"}

    def sso_provider(self, given, _):
        assert given["sig"] == signed(given["sso"])
        asked, who = dict(parse_qsl(b64decode(given["sso"]).decode())), self.person
        told = {"external_id": who["id"], "username": who["name"], "email": who["email"]}
        payload = b64encode(urlencode(asked | told | {"admin": "true"}).encode()).decode()
        return f"{asked['return_sso_url']}?{urlencode({'sso': payload, 'sig': signed(payload)})}"


def signed(payload):
    return hmac.new(SECRET.encode(), payload.encode(), "sha256").hexdigest()


class Handler(BaseHTTPRequestHandler):
    ROUTES = {
        "/.well-known/openid-configuration": Provider.discovery,
        "/authorize": Provider.authorize,
        "/token": Provider.token,
        "/userinfo": Provider.userinfo,
        "/api/users/@me": Provider.me,
        "/session/sso_provider": Provider.sso_provider,
    }

    def do_GET(self):
        url, body = urlsplit(self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
        given = dict(parse_qsl(body.decode() or url.query))
        try:
            answer = self.ROUTES[url.path](self.server, given, self.headers)
            status = 302 if isinstance(answer, str) else 200
        except (AssertionError, KeyError):
            status, answer = 400, {"error": "invalid_request"}
        self.send_response(status)
        self.send_header(
            *(("Location", answer) if status == 302 else ("Content-Type", "application/json"))
        )
        self.end_headers()
        self.wfile.write(json.dumps(answer).encode())

    do_POST = do_GET  # noqa: N815

    def log_message(self, *_):
        pass
