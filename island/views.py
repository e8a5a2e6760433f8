from collections import Counter, defaultdict

from django.http import HttpResponse

from island import charts
from island.archive import GAMES_A_PAGE as GAMES_A_PAGE  # released here
from island.archive import games as games  # released here
from island.models import Seat
from island.pages import PlayerVisit, Visit, game_page, player_page
from island.rules.events import Kind
from island.rules.powers import powers_left
from island.telling.bulletin import tell_bulletin
from island.telling.story import tell_story, tell_verdict
from island.terrains import terrain as terrain  # released here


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
