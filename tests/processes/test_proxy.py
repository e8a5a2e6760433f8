"""The manual's own nginx settings, on a real nginx with TLS."""

import re
import ssl
from contextlib import contextmanager

import httpx
import pytest
from django.conf import settings

from tests.processes.running import CHECKOUT, PASSWORD, PATIENCE, Host, free_port
from tests.processes.servers import Nginx, certificate

NAME = "games.example.org"
SERVERS = {
    "serve": ("narrator", "serve", "--port", "0"),
    "gunicorn": ("gunicorn", "narrator.wsgi", "--bind", "127.0.0.1:0"),
}


def documented(port, upstream):
    """Only its port, its files and where the site listens are changed."""
    [block] = re.findall(r"```nginx\n(.*?)```", (CHECKOUT / "docs/hosting.md").read_text(), re.S)
    for pattern, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        r"/\S+\.pem": "pem",
        r"/\S+\.key": "key",
        "http://127.0.0.1:8000": upstream,
    }.items():
        block, count = re.subn(pattern, ours, block)
        assert count == 1
    return block


@pytest.fixture(scope="module", params=SERVERS)
def site(request, tmp_path_factory, migrated_sqlite):
    folder, port = tmp_path_factory.mktemp("proxy"), free_port()
    pem, key = certificate(folder, NAME)
    url = f"https://{NAME}:{port}"
    with Host(folder, lambda: migrated_sqlite, NARRATOR_URL=url, NARRATOR_FORCE_HTTPS="1") as host:
        host.add_narrator("jacob")
        module, *words = SERVERS[request.param]
        host.web, host.port, host.pem = host.start(*words, module=module), port, pem
        with Nginx(documented(port, host.web.address), pem=pem.read_text(), key=key.read_text()):
            yield host


@contextmanager
def visitor(site, address="127.0.0.1"):
    """It asks for the site by name, at the loopback address."""
    transport = httpx.HTTPTransport(
        verify=ssl.create_default_context(cafile=site.pem), local_address=address
    )
    with httpx.Client(
        base_url=f"https://127.0.0.1:{site.port}",
        headers={"Host": f"{NAME}:{site.port}", "Origin": site.env["NARRATOR_URL"]},
        event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=NAME)]},
        transport=transport,
        timeout=PATIENCE,
        trust_env=False,
    ) as client:
        client.get("/accounts/login/")
        yield client


def submit(client, path, files=None, **fields):
    fields["csrfmiddlewaretoken"] = client.cookies["csrftoken"]
    return client.post(path, data=fields, files=files)


def sign_in(client, name="jacob"):
    return submit(client, "/accounts/login/", login=name, password=PASSWORD)


def test_signing_in_works_and_mailed_links_lead_back(site):
    with visitor(site) as client:
        assert re.search("sessionid=[^,]*,[^,]*Secure", sign_in(client).headers["Set-Cookie"])
        desk = client.get("/desk/")
        assert desk.status_code == 200
        assert "Strict-Transport-Security" in desk.headers
        submit(client, "/accounts/email/", email="jacob@example.org", action_add="")
        submit(client, "/accounts/password/reset/", email="jacob@example.org")
    link = site.web.wait_for(r"\S+/accounts/password/reset/key/")
    assert link.startswith(f"{site.env['NARRATOR_URL']}/accounts/")


def test_a_visitor_is_locked_out_alone_whatever_address_they_claim(site):
    with visitor(site, "127.0.0.2") as forgetful, visitor(site, "127.0.0.3") as other:
        for number in range(10):
            forgetful.headers["X-Forwarded-For"] = f"192.0.2.{number}"
            assert "Too many failed" not in sign_in(forgetful, f"typo{number}").text
        forgetful.headers["X-Forwarded-For"] = "127.0.0.3"
        assert "Too many failed" in sign_in(forgetful).text
        assert sign_in(other).status_code == 302


def test_the_largest_request_gets_through_and_a_larger_is_told_the_limit(site):
    def upload(size):
        with visitor(site) as client:
            fields = {"login": "jacob", "password": PASSWORD}
            return submit(client, "/accounts/login/", {"file": bytes(size)}, **fields)

    assert upload(settings.LARGEST_REQUEST - 1000).status_code == 302
    refusal = upload(settings.LARGEST_REQUEST)
    assert refusal.status_code == 413
    assert re.search(r"at once is 8(\s|&nbsp;)MB", refusal.text)
