from typing import Any

from allauth.socialaccount.models import SocialApp
from django import template
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.safestring import SafeString

from narrator.accounts import invitations
from narrator.club.models import Club
from theatre.markup import as_html

register = template.Library()
register.simple_tag(invitations.may_sign_up)


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def sign_ups() -> str:
    return str(settings.SIGN_UPS)


@register.simple_tag
def welcome_text() -> SafeString:
    return as_html(Club.objects.values_list("welcome", flat=True).first() or "")


@register.simple_tag
def has_providers() -> bool:
    return bool(settings.SOCIALACCOUNT_PROVIDERS)


@register.filter
def service(account: Any) -> str:
    """The name of a social account's provider, which the host may have stopped offering."""
    try:
        return str(account.get_provider().name)
    except (ImproperlyConfigured, SocialApp.DoesNotExist):
        return "A service that is no longer offered"
