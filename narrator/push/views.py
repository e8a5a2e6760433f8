"""What a browser needs to install the site. None of it depends on who asks."""

from functools import cache

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.views.decorators.cache import cache_control
from resvg_py import svg_to_bytes

from narrator.paths import PACKAGE

ICON_SIZES = (192, 512)
_SEA, _PARCHMENT = "#12384a", "#f6efdd"
_STATIC = PACKAGE / "static/narrator"

for_a_day = cache_control(public=True, max_age=24 * 60 * 60)


@for_a_day
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": reverse("app-icon", args=[size]),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    described = {
        "name": settings.SITE_NAME,
        "description": "A murder mystery on an island, played a day at a time.",
        "start_url": reverse("games"),
        "display": "standalone",
        "theme_color": _SEA,
        "background_color": _PARCHMENT,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@for_a_day
def icon(request: HttpRequest, size: str) -> HttpResponse:
    return HttpResponse(_icon(int(size)), content_type="image/png")


@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It is served from the top, since it can look after only the pages below its own address."""
    return HttpResponse((_STATIC / "worker.js").read_bytes(), content_type="text/javascript")


@cache
def _icon(size: int) -> bytes:
    """With a margin, which a phone may cut to any shape."""
    drawing = (_STATIC / "icon.svg").read_text().replace('"0 0 32 32"', '"-10 -10 52 52"')
    return svg_to_bytes(svg_string=drawing, background=_SEA, width=size, height=size)
