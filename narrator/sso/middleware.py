import logging

from allauth.socialaccount.models import SocialApp
from csp.decorators import csp_update
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.urls import reverse
from requests import RequestException

from itineraries.arrival import Handler

logger = logging.getLogger(__name__)


class SignInMiddleware:
    """What allauth leaves to the site, on the pages under /accounts/."""

    def __init__(self, handle: Handler) -> None:
        self.handle = handle

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        """A browser holds a form to the policy through every redirect, wherever that leads."""
        if not (settings.SOCIALACCOUNT_PROVIDERS and _is_an_accounts(request)):
            return self.handle(request)
        elsewhere = ["https:", "http://localhost:*", "http://127.0.0.1:*"]
        return csp_update({"form-action": elsewhere})(self.handle)(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, SocialApp.DoesNotExist):  # the host has not set that one up
            return render(request, "404.html", status=404)
        if isinstance(error, RequestException) and _is_an_accounts(request):
            logger.warning("The sign-in service did not answer as it should: %s", error)
            return render(request, "socialaccount/authentication_error.html", status=502)
        return None


def _is_an_accounts(request: HttpRequest) -> bool:
    return request.path.startswith(reverse("account"))
