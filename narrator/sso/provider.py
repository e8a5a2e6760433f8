"""DiscourseConnect, for which allauth has no provider. It looks for this module by its name."""

import hmac
from base64 import b64decode, b64encode
from typing import Any
from urllib.parse import parse_qsl, urlencode

from allauth.socialaccount.providers.base import Provider, ProviderAccount
from allauth.socialaccount.providers.discord.provider import DiscordProvider
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse


class DiscourseProvider(Provider):  # type: ignore[misc]
    id, name, supports_redirect = "discourse", "Discourse", True
    account_class = ProviderAccount

    def __init__(self, request: HttpRequest, app: Any = None) -> None:
        super().__init__(request, app)
        self.name = app.name

    def get_login_url(self, request: HttpRequest, **kwargs: Any) -> str:
        return reverse("discourse_login", query=kwargs)

    def redirect(
        self, request: HttpRequest, process: str, next_url: str | None = None, **kwargs: Any
    ) -> HttpResponseRedirect:
        """The nonce names a state in this browser's session, which lasts ten minutes."""
        asked = {
            "nonce": self.stash_redirect_state(request, process, next_url, **kwargs),
            "return_sso_url": request.build_absolute_uri(reverse("discourse_callback")),
        }
        payload = b64encode(urlencode(asked).encode()).decode()
        query = urlencode({"sso": payload, "sig": self._signature(payload)})
        forum = self.app.settings["server_url"]
        return HttpResponseRedirect(f"{forum}/session/sso_provider?{query}")

    def vouched_for(self, payload: str, signature: str) -> dict[str, str]:
        """What the forum says of the person, or nothing if it did not sign this."""
        if not hmac.compare_digest(signature.encode(), self._signature(payload).encode()):
            return {}
        return dict(parse_qsl(b64decode(payload).decode()))

    def extract_uid(self, data: dict[str, str]) -> str:
        return data["external_id"]

    def extract_common_fields(self, data: dict[str, str]) -> dict[str, str]:
        return {"username": data.get("username", "")}

    def _signature(self, payload: str) -> str:
        return hmac.new(self.app.secret.encode(), payload.encode(), "sha256").hexdigest()


# allauth's own are listed here, and not as apps, since ours for Discord has the same label.
provider_classes = [DiscordProvider, OpenIDConnectProvider, DiscourseProvider]
