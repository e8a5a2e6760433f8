from collections import Counter, defaultdict
from dataclasses import asdict

from django.conf import settings
from django.http import HttpResponse
from django.urls import reverse

from island import bulletins, charts
from island.archive import GAMES_A_PAGE as GAMES_A_PAGE  # released here
from island.archive import games as games  # released here
from island.models import Seat
from island.pages import PlayerVisit, Visit, game_page, player_page
from island.replay.walk import walk_of
from island.rules.events import Kind
from island.rules.gear import Effect
from island.rules.inputs import Ploy
from island.rules.powers import powers_left
from island.telling.bulletin import tell_bulletin
from island.telling.story import tell_story, tell_verdict
from island.terrains import terrain as terrain  # released here
from island.viewing import view_of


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
    view, day, game = visit.view, visit.day_out(number), visit.game
    visit.mark_read(number, "bulletin")
    origin = settings.SITE_URL or visit.request.build_absolute_uri("/").rstrip("/")
    picture = reverse("bulletin-picture", args=[game.slug, number])
    setting, is_over = view.setting, any(event.kind is Kind.CHAMPION for event in day.events)
    return visit.render(
        "island/bulletin.html",
        day=day,
        tracks_until=number,
        bulletin=tell_bulletin(setting, day.events),
        splash=bulletins.splash_of(view, number),
        days_left=0 if is_over else setting.days - number,
        reaches=bulletins.reach_of(view, number),
        has_sanctuary=any(place.sanctuary for place in setting.places),
        has_longer_reach=any(gear.effect is Effect.REACH for gear in setting.rules.gear),
        has_false_camp=Ploy.FALSE_CAMP in setting.rules.power,
        map=bulletins.map_of(view, number),
        address=origin + reverse("bulletin", args=[game.slug, number]),
        picture=f"{origin}{picture}?v={bulletins.preview_version(view, game.title, number)}",
    )


@game_page
def bulletin_picture(visit: Visit, number: int) -> HttpResponse:
    visit.day_out(number)
    png = bulletins.preview_of(view_of(visit.game, None), visit.game.title, number)
    return HttpResponse(png, content_type="image/png")


@player_page
def results(visit: PlayerVisit, number: int) -> HttpResponse:
    day = visit.day_out(number)
    visit.mark_read(number, "results")
    setting, name = visit.view.setting, visit.character.name
    lived = [event for event in day.events if event.kind is not Kind.VERDICT]
    beats = tell_story(setting, name, lived)
    played = any(beat.kind is Kind.ENDED for beat in beats)
    walk = walk_of(setting, lived) if played else None
    verdict = tell_verdict(setting, name, day.events)
    return visit.render(
        "island/results.html",
        day=day,
        beats=beats,
        news=[*filter(None, [verdict]), *tell_bulletin(setting, day.events).news],
        map=charts.story_map(visit.view, day.events) if played else None,
        walk=walk,
        frames=[asdict(frame) for frame in walk.frames] if walk else [],
    )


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
