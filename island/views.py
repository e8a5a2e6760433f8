from collections import Counter, defaultdict
from functools import lru_cache

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page

from island import charts
from island.maps import terrain_svg
from island.models import Game, Seat, Terrain
from island.pages import PlayerVisit, Visit, game_page, player_page
from island.rules.events import Kind
from island.rules.powers import powers_left
from island.telling.bulletin import tell_bulletin
from island.telling.story import tell_story, tell_verdict

GAMES_A_PAGE = 30


def games(request: HttpRequest) -> HttpResponse:
    seats = Seat.objects.filter(user=request.user.pk or 0, left_at=None)
    waiting = Game.objects.filter(entries__user=request.user.pk or 0, status=Game.Status.CASTING)
    context = {
        "seats": seats.select_related("character__game").order_by("-character__game__first_date"),
        "signed_up": waiting.exclude(pk__in=seats.values("character__game")),
        "games": Paginator(Game.objects.filter(practice_for=None), GAMES_A_PAGE).get_page(
            request.GET.get("page")
        ),
    }
    return render(request, "island/games.html", context)


@gzip_page
@cache_control(public=True, max_age=24 * 60 * 60)
def terrain(request: HttpRequest, fingerprint: str) -> HttpResponse:
    return HttpResponse(_terrain_picture(fingerprint), content_type="image/svg+xml")


@lru_cache(maxsize=16)
def _terrain_picture(fingerprint: str) -> str:
    return terrain_svg(get_object_or_404(Terrain, pk=fingerprint).board)


@game_page
def cast(visit: Visit) -> HttpResponse:
    players: dict[str, list[str]] = defaultdict(list)
    seats = Seat.objects.filter(character__game=visit.game, left_at=None)
    for name, username in seats.values_list("character__name", "user__username"):
        players[name].append(username)
    for character in visit.game.characters.all():
        if character.computer or character.forum_player:
            players[character.name].append(character.forum_player or "the computer")
    roles = [(profile, players[profile.name]) for profile in visit.view.setting.cast]
    return visit.render("island/cast.html", roles=roles)


@game_page
def bulletin(visit: Visit, number: int) -> HttpResponse:
    view, day = visit.view, visit.day_out(number)
    visit.mark_read(number, "bulletin")
    return visit.render(
        "island/bulletin.html",
        day=day,
        bulletin=tell_bulletin(view.setting, day.events),
        map=charts.bulletin_map(view.setting, view.terrain, day.events, view.name),
    )


@player_page
def results(visit: PlayerVisit, number: int) -> HttpResponse:
    day = visit.day_out(number)
    visit.mark_read(number, "results")
    setting, name = visit.view.setting, visit.character.name
    beats = tell_story(setting, name, (e for e in day.events if e.kind is not Kind.VERDICT))
    played = any(beat.kind is Kind.ENDED for beat in beats)
    drawing = charts.story_map(visit.view, day.events) if played else None
    verdict = tell_verdict(setting, name, day.events)
    news = [*filter(None, [verdict]), *tell_bulletin(setting, day.events).news]
    return visit.render("island/results.html", day=day, beats=beats, news=news, map=drawing)


@player_page
def dossier(visit: PlayerVisit) -> HttpResponse:
    me = visit.knowledge
    profile = next(profile for profile in me.setting.cast if profile.name == me.me.name)
    return visit.render(
        "island/dossier.html",
        profile=profile,
        traits=[value for _, value in profile.traits],
        powers_left=powers_left(me),
        clue_at=me.dossier.clue or me.dossier.cover,
        stuff=sorted(Counter(me.me.stuff).items()),
    )
