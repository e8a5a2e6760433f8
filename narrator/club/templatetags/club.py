from django import template
from django.conf import settings

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return str(settings.SITE_NAME)


@register.simple_tag
def sign_ups() -> str:
    return str(settings.SIGN_UPS)
