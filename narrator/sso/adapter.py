from hashlib import sha256
from typing import Any

from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from django.http import HttpRequest


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def populate_user(self, request: HttpRequest, sociallogin: Any, data: dict[str, Any]) -> Any:
        """Keep only who they are there. An address is given and confirmed here, as anyone's is.

        An id is good only at the server that gave it: another forum's user 1 is somebody else.
        """
        account, name = sociallogin.account, data.get("username") or ""
        if server := sociallogin.provider.app.settings.get("server_url"):
            account.uid = sha256(f"{server} {account.uid}".encode()).hexdigest()
        account.extra_data, sociallogin.email_addresses = {"username": name}, []
        return super().populate_user(request, sociallogin, {"username": name})
