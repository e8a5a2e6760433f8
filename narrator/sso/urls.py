"""Of allauth's routes, those that sign in. Signing out of this site signs nobody out elsewhere."""

from typing import Any

from allauth.socialaccount.adapter import get_adapter
from allauth.socialaccount.helpers import complete_social_login, render_authentication_error
from allauth.socialaccount.providers.base.views import BaseLoginView
from allauth.socialaccount.providers.openid_connect import views as oidc
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.urls import include, path
from django.views.decorators.cache import never_cache

_OIDC = {"provider_id": "oidc"}


class _DiscourseLogin(BaseLoginView):  # type: ignore[misc]
    provider_id = "discourse"


@never_cache
def _back_from_discourse(request: HttpRequest) -> Any:
    """Our own request is signed too, and could be sent back here. It names nobody."""
    provider = get_adapter().get_provider(request, "discourse")
    person = provider.vouched_for(request.GET.get("sso", ""), request.GET.get("sig", ""))
    try:
        state = provider.unstash_redirect_state(request, person.get("nonce", ""))
    except PermissionDenied:
        state = None
    if not (state and person.get("external_id")):
        return render_authentication_error(request, provider)
    login = provider.sociallogin_from_response(request, person)
    login.state = state
    return complete_social_login(request, login)


urlpatterns = [
    path("services/", include("allauth.socialaccount.urls")),
    path("", include("allauth.socialaccount.providers.discord.urls")),
    path("oidc/login/", oidc.login, _OIDC, name="openid_connect_login"),
    path("oidc/login/callback/", oidc.callback, _OIDC, name="openid_connect_callback"),
    path("discourse/login/", _DiscourseLogin.as_view(), name="discourse_login"),
    path("discourse/login/callback/", _back_from_discourse, name="discourse_callback"),
]
