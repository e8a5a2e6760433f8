import pytest
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter

from narrator import environment
from tests.narrator.sso.standin import CLIENT, SECRET, Provider


@pytest.fixture
def provider(db, settings, monkeypatch):
    """All three ways are set up, by the host's own variables."""
    with Provider() as server:
        for service in ("DISCORD", "OIDC", "DISCOURSE"):
            given = {"URL": f"{server.url}/", "ID": CLIENT, "SECRET": SECRET}
            for part, value in {**given, "NAME": f"Our {service.lower()}"}.items():
                monkeypatch.setenv(f"NARRATOR_SIGN_IN_{service}_{part}", value)
        settings.SOCIALACCOUNT_PROVIDERS = environment.sign_ins()
        paths = {"authorize": "authorize", "access_token": "token", "profile": "api/users/@me"}
        for name, path in paths.items():
            monkeypatch.setattr(DiscordOAuth2Adapter, f"{name}_url", f"{server.url}/{path}")
        yield server
