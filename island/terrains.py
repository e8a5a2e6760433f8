"""The picture of a map's ground, which every game on that map shares."""

from functools import lru_cache

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page

from island.maps import terrain_svg
from island.models import Terrain


@gzip_page
@cache_control(public=True, max_age=24 * 60 * 60)
def terrain(request: HttpRequest, fingerprint: str) -> HttpResponse:
    return HttpResponse(_terrain_picture(fingerprint), content_type="image/svg+xml")


@lru_cache(maxsize=16)
def _terrain_picture(fingerprint: str) -> str:
    return terrain_svg(get_object_or_404(Terrain, pk=fingerprint).board)
