"""The picture of a map's ground, which every game on that map shares."""

from functools import lru_cache

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control
from django.views.decorators.gzip import gzip_page

from island import links
from island.maps import terrain_svg
from island.models import Game, Terrain

_A_DAY = 24 * 60 * 60


@gzip_page
def terrain(request: HttpRequest, fingerprint: str) -> HttpResponse:
    """For whoever can find one of those games. The session is read last, as that bars caching."""
    games = Game.objects.filter(script__terrain=fingerprint)
    is_public = games.open_to(None).exists()
    if not (
        is_public
        or games.open_to(request.user.pk).exists()
        or games.filter(characters__personal_link__in=links.held_in(request.session)).exists()
    ):
        raise Http404
    response = HttpResponse(_picture(fingerprint), content_type="image/svg+xml")
    patch_cache_control(response, **{"public" if is_public else "private": True}, max_age=_A_DAY)
    return response


@lru_cache(maxsize=16)
def _picture(fingerprint: str) -> str:
    return terrain_svg(Terrain.objects.get(pk=fingerprint).board)
