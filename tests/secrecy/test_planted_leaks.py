"""The twins must be told apart by a leak of each kind, or their being alike would prove nothing."""

from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

import pytest
from django.contrib.admin import ModelAdmin
from django.core.exceptions import PermissionDenied

from island import pages as door
from island import store, viewing
from island.locking import RefusedError
from island.models import Day, Notice, Ruling
from island.posts.blocks import Line
from island.rules import events
from itineraries import announcing, orders
from itineraries.models import Itinerary, Prompt
from narrator.chat.posts import Reader
from narrator.delivery import feeds, letters, sending
from narrator.delivery import views as inboxes
from narrator.delivery.models import Mail, Message
from narrator.desk.scoped import ScopedAdmin
from narrator.outlets import writing
from tests.secrecy.afterwards import afterwards
from tests.secrecy.bots import WAYS
from tests.secrecy.in_play import in_play
from tests.secrecy.twins import at_stages, pages
from tests.secrecy.viewers import RIVAL
from tests.secrecy.world import ON_A_LINK
from theatre import confidences
from theatre.finale import views as finale
from theatre.models import Thread
from theatre.views import thread

pytestmark = pytest.mark.slow


def wrap(owner, name, leak):
    """`leak` is given the real function first."""
    real = getattr(owner, name)
    return patch.object(owner, name, lambda *args, **kwargs: leak(real, *args, **kwargs))


def tailers_too(real, revision, name):
    tails = (e for e in store.outcome_of(revision).events if e.kind is events.Kind.TAILED)
    return (*real(revision, name), *tails)


def forbidden_if_it_exists(real, threads, key):
    if Thread.objects.filter(key=key).exists() and not threads.filter(key=key).exists():
        raise PermissionDenied
    return real(threads, key=key)


def refuse_to_tail_a_tailer(real, day, sender, text="", tail="", *rest):
    if day.itinerary_set.filter(character__name=tail).exclude(tail="").exists():
        raise RefusedError("Try somebody else.")
    return real(day, sender, text, tail, *rest)


def with_the_forks_deadline(real, game, day, url):
    if game.days.filter(number=day.number, status=Day.Status.WAITING).exists():
        day = replace(day, results_due=game.days.get(number=day.number).forks_due)
    return real(game, day, url)


def as_if_still_seated(real, request, game):
    return list(game.characters.filter(seats__user=request.user)), False


# Each: the stage, the viewer and the route at which it must show, and the leak.
ON_PAGES = {
    "a page shows a hidden tailer": (
        ("day 1 published", "tailed", "results"),
        wrap(viewing, "_seen", tailers_too),
    ),
    "a page shows that a day waits on a fork": (
        ("day 1 in review", "visitor", "game"),
        patch.dict(viewing._PHASES, waiting="published"),
    ),
    "a notebook shows a clue that was given in review": (
        ("day 2 in review", "innocent", "notebook"),
        patch.object(Ruling, "shows_to", lambda *_: True),
    ),
    "a refusal depends on another's order": (
        ("day 1 open", "innocent", "itinerary"),
        wrap(orders, "submit_order", refuse_to_tail_a_tailer),
    ),
    "a warning confirms a guess": (
        ("day 1 open", "redshirt", "open-set"),
        patch.object(confidences, "_of_a_redshirt", confidences._of_a_narrator),
    ),
    "403 for a private thread, and 404 for none": (
        ("day 1 open", "visitor", "thread"),
        wrap(thread, "get_object_or_404", forbidden_if_it_exists),
    ),
    "a feed has a fork's deadline": (
        ("day 1 in review", "visitor", "deadlines-feed"),
        wrap(feeds, "_events", with_the_forks_deadline),
    ),
    "a replaced player keeps the notebook": (
        ("day 1 open", "replaced", "notebook"),
        wrap(door, "_viewer", as_if_still_seated),
    ),
    "a personal link's inbox has everybody's messages": (
        ("day 1 open", ON_A_LINK, "link-inbox"),
        patch.object(inboxes, "_own", lambda request: Message.objects.all()),
    ),
    "the desk lists another game's rows": (
        ("day 1 open", RIVAL, "admin:itineraries_itinerary_changelist"),
        patch.object(ScopedAdmin, "get_queryset", ModelAdmin.get_queryset),
    ),
    "the desk opens another game's board": (
        ("day 1 published", RIVAL, "admin:island_day_board"),
        patch.object(ScopedAdmin, "get_queryset", ModelAdmin.get_queryset),
    ),
}


def unnoticed(compare, script, leaks):
    """One pair of twins serves for all, since each leak is there only while its page is asked."""

    def look(world, now):
        seen = {}
        for name, ((stage, kind, route), leak) in leaks.items():
            if stage == now:
                with leak:
                    seen[name,] = "\n".join(pages(world, {kind: [route]}).values())
                seen[name, "mended"] = "\n".join(pages(world, {kind: [route]}).values())
        return seen

    found = compare(at_stages(script, {where[0] for where, _ in leaks.values()}, look))
    assert not [key for key in found if "mended" in key]
    return leaks.keys() - {name for _, name in found}


def test_leaks_on_pages_in_refusals_in_feeds_and_on_the_desk_are_noticed(compare):
    assert not unnoticed(compare, in_play, ON_PAGES)


def test_a_rulings_reason_in_the_game_file_is_noticed(compare):
    def with_reasons(real, game):
        return real(game) | {"why": list(Ruling.objects.values_list("reason", flat=True))}

    leak = ("over", "visitor", "game-file"), wrap(finale, "game_file", with_reasons)
    assert not unnoticed(compare, afterwards, {"reasons": leak})


def tell_eve_too(real, prompt, now):
    real(prompt, now)
    if not prompt.fork:
        game = prompt.day.game
        eve = game.characters.get(name="Eve")
        game.notices.create(kind=Notice.Kind.MESSAGE, character=eve, text="A circle.", made_at=now)


def anas_results_come_late(real, transport, now):
    """Her mail is word for word the same, but later if somebody has met the cave."""
    late = Mail.objects.filter(message__user__username="ana", not_before=now)
    if Day.objects.filter(prompts__fork="cave", status=Day.Status.PUBLISHED).exists():
        return real(transport, now).exclude(pk__in=late)
    return real(transport, now)


def with_the_hidden_on_it(real, game, view, day):
    if day:
        cast = store.published_world(game).cast
        placed = [
            replace(e, at=cast[e.who].at) if e.kind is events.Kind.SLEPT and not e.at else e
            for e in day.events
        ]
        day = replace(day, events=tuple(placed))
    return real(game, view, day)


def test_leaks_in_who_gets_mail_in_when_it_is_sent_and_in_a_picture_are_noticed(compare, listener):
    with ExitStack() as leaks:
        leaks.enter_context(wrap(announcing, "choice", tell_eve_too))
        leaks.enter_context(wrap(sending, "due", anas_results_come_late))
        leaks.enter_context(wrap(writing, "map_of", with_the_hidden_on_it))
        found = compare(listener(at_stages(in_play, ["day 1 published"], lambda *_: {})))
    assert {reader for reader, _ in found} == {"written out", "innocent", "Discord", "Discourse"}

    def only_in(reader, start):
        lines = [each for key, each in found.items() if key[0] == reader]
        return any(all(line[1:].startswith(start) for line in each) for each in lines)

    assert only_in("innocent", ("sent ", "Date: "))
    assert only_in("Discord", "picture ")


def with_a_count_of_forks(real, message, now):
    said = real(message, now)
    return said and f"{said} ({Prompt.objects.count()})"


def with_who_has_ordered(real, reader):
    return [*real(reader), Line(f"{Itinerary.objects.count()} orders are in.")]


def test_leaks_in_what_bots_and_phones_say_are_noticed(compare, bots):
    with ExitStack() as leaks:
        leaks.enter_context(wrap(letters, "headline", with_a_count_of_forks))
        leaks.enter_context(wrap(Reader, "_status", with_who_has_ordered))
        found = compare(bots(in_play, ["day 1 waiting"]))
    assert {way for (_, way), _ in found} == set(WAYS)
