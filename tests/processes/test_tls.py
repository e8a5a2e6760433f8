"""REDIS_URL and EMAIL_URL against real servers that speak TLS."""

import ssl
from contextlib import closing

import kombu
import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from kombu.exceptions import OperationalError

from narrator import environment
from tests.narrator.delivery.post import Post
from tests.processes.running import PATIENCE, free_port
from tests.processes.servers import Redis, certificate

PASSWORD = "a?b[c;d/e#f@g"


@pytest.fixture(scope="module")
def redis(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    with Redis(folder, certificate=certificate(folder, "localhost"), password=PASSWORD) as server:
        yield server


def url_of(redis, name, options):
    return f"rediss://:{PASSWORD}@{name}:{redis.port}/0{options.format(ca=redis.certificate[0])}"


@pytest.mark.parametrize(
    ("name", "options", "refusal"),
    [
        ("localhost", "", "certificate verify failed"),
        ("127.0.0.1", "?ssl_ca_certs={ca}", "mismatch"),
        ("localhost", "?ssl_ca_certs={ca}", None),
        ("127.0.0.1", "?ssl_cert_reqs=none", None),
    ],
)
def test_rediss_checks_the_certificate_and_its_name(redis, monkeypatch, name, options, refusal):
    monkeypatch.setenv("REDIS_URL", url_of(redis, name, options))
    with closing(kombu.Connection(environment.redis_url())) as broker:
        if refusal:
            with pytest.raises(OperationalError, match=refusal):
                broker.ensure_connection(max_retries=0)
        else:
            assert broker.default_channel.client.ping()


def test_beat_and_a_worker_meet_over_tls_and_one_that_checks_nothing_says_so(redis, host):
    host.add_narrator("jacob")
    host.env["REDIS_URL"] = url_of(redis, "localhost", "?ssl_ca_certs={ca}")
    worker = host.start("worker", "--concurrency", "1", "--loglevel", "INFO")
    host.env["REDIS_URL"] = url_of(redis, "localhost", "?ssl_cert_reqs=none")
    beat = host.start("beat")
    worker.wait_for(r"tasks\.tick\S+ succeeded")
    worker.kill()
    assert "turns off the check" in beat.output
    assert "turns off the check" not in worker.output
    assert "f@g" not in beat.output + worker.output
    assert "f%40g" not in beat.output + worker.output


@pytest.mark.filterwarnings("ignore:Session.login_data")
def test_smtps_is_tls_from_the_start(host):
    pem, key = certificate(host.home, "localhost")
    tls, post = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH), Post()
    tls.load_cert_chain(pem, key)
    logins = []
    server = Controller(
        post,
        "127.0.0.1",
        free_port(),
        ssl_context=tls,
        ready_timeout=PATIENCE,
        auth_require_tls=False,  # by which it means STARTTLS
        authenticator=lambda *given: logins.append(given[-1]) or AuthResult(success=True),
    )
    server.start()
    host.callback(server.stop)
    host.env["EMAIL_URL"] = f"smtps://me@example.org:{PASSWORD}@localhost:{server.port}"
    send = ("manage", "sendtestemail", "you@example.org")
    assert "certificate verify failed" in host.run(*send, status=1).stderr
    host.env["SSL_CERT_FILE"] = str(pem)
    host.run(*send)
    assert logins == [(b"me@example.org", PASSWORD.encode())]
    assert [mail["To"] for mail in post.arrived] == ["you@example.org"]
