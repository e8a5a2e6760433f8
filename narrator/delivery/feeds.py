"""A game's deadlines and bulletins for other programs. Both are what a visitor sees."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

import icalendar
from django.core.signing import BadSignature, Signer
from django.db.models import Max
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.feedgenerator import Atom1Feed
from django.views.decorators.cache import never_cache

from island.addresses import game_at, game_or_404
from island.models import Day, Game, Notice
from island.posts.blocks import Line, Title
from island.posts.public import bulletin_post
from island.viewing import DayView, view_of
from narrator.delivery.writing import as_html, one_line

# Not forks: each has its own deadline, which is a secret.
PUBLIC_DEADLINES = {
    "orders_due": "orders close",
    "results_due": "results are due",
    "answers_due": "answers are due",
    "closes_at": "accusations close",
}
REFRESH = timedelta(hours=1)
_NO_DIGEST = Line("", "Digest:")


def query_for(game: Game, reader: int | None) -> str:
    """A calendar cannot sign in, so a member's feed of a members' game has a key in its address."""
    is_needed = reader and game.visibility == Game.Visibility.MEMBERS
    return f"?key={_signer(game).sign(str(reader))}" if is_needed else ""


def _signer(game: Game) -> Signer:
    return Signer(sep=".", salt=f"{__name__}:{game.pk}")


def _found(request: HttpRequest, slug: str) -> tuple[Game, int | None]:
    """A key stands for its member, and so ends with their account or their seat."""
    reader = request.user.pk
    if "key" in request.GET and (game := game_at(slug)):
        with suppress(BadSignature):
            reader = int(_signer(game).unsign(request.GET["key"]))
    if (game := game_or_404(slug, reader)).is_practice:
        raise Http404
    return game, reader


@never_cache
def deadlines(request: HttpRequest, slug: str) -> HttpResponse:
    game, _ = _found(request, slug)
    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//Narrator//Deadlines//EN")
    calendar.add("version", "2.0")
    calendar.add("method", "PUBLISH")
    calendar.add("x-wr-calname", one_line(game.title))
    calendar.add("refresh-interval", icalendar.vDuration(REFRESH), {"VALUE": "DURATION"})
    for day in view_of(game, None).days:
        for event in _events(game, day, request.build_absolute_uri(game.get_absolute_url())):
            calendar.add_component(event)
    if not calendar.subcomponents:  # RFC 5545 asks for one, and this puts nothing in a diary
        calendar.add_component(icalendar.Timezone.from_tzid("UTC"))
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


def _events(game: Game, day: DayView, url: str) -> Iterator[icalendar.Event]:
    planned = game.calendar.milestones(game.first_date, day.number)
    for milestone, what in PUBLIC_DEADLINES.items():
        due, event = getattr(day, milestone), icalendar.Event()
        event.add("uid", str(_identity(game, day.number, milestone)))
        event.add("dtstamp", timezone.now())
        event.add("dtstart", due)
        # Deadlines only ever move later, so this grows with each move, as calendars require.
        event.add("sequence", max(int((due - planned[milestone]).total_seconds()), 0))
        event.add("summary", one_line(f"{game.title}, day {day.number}: {what}"))
        event.add("status", "TENTATIVE" if game.paused_at and due > game.paused_at else "CONFIRMED")
        event.add("transp", "TRANSPARENT")
        event.add("url", url)
        yield event


@never_cache
def bulletins(request: HttpRequest, slug: str) -> HttpResponse:
    game, reader = _found(request, slug)
    view, title = view_of(game, None), one_line(game.title)
    feed = Atom1Feed(
        title=title,
        link=request.build_absolute_uri(game.get_absolute_url()),
        description="",
        subtitle="The nightly bulletin",
        language="en-GB",
        author_name="The narrators",
        feed_url=request.build_absolute_uri(request.path + query_for(game, reader)),
        feed_guid=_identity(game).urn,
    )
    published = dict(game.days.filter(status__in=Day.OUT).values_list("number", "published_at"))
    told = game.notices.filter(character=None, withdrawn=False).exclude(kind=Notice.Kind.DESK)
    changed = dict(told.order_by().values_list("day__number").annotate(Max("made_at")))
    for day in reversed(view.days_out):
        post = bulletin_post(view.setting, day.number, day.events, day.public_narration, ())
        feed.add_item(
            title=f"{title}: the bulletin for day {day.number}",
            link=request.build_absolute_uri(reverse("bulletin", args=[game.slug, day.number])),
            description=as_html(
                block for block in post if not isinstance(block, Title) and block != _NO_DIGEST
            ),
            unique_id=_identity(game, day.number).urn,
            pubdate=published.get(day.number),
            updateddate=changed.get(day.number, published.get(day.number)),
        )
    return HttpResponse(feed.writeString("utf-8"), content_type=feed.content_type)


def _identity(game: Game, *parts: object) -> UUID:
    """This site's own, and the same whatever becomes of the game's title, address or dates."""
    name = "/".join(map(str, (game.pk, *parts)))
    return UUID(bytes=salted_hmac("narrator.delivery.feeds", name).digest()[:16], version=4)
