from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.http import urlencode

register = template.Library()


@register.simple_tag
def way_back(request: HttpRequest) -> str:
    """The query that leads back here after signing in. An account's own pages pass theirs on."""
    page = request.get_full_path()
    if request.path.startswith(reverse("account")):
        page = request.GET.get("next", "")
    return f"?{urlencode({'next': page})}" if page else ""
