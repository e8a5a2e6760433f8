"""What the theatre adds to a game's other pages."""

from typing import Any

from django import template
from django.utils import timezone

from island.casting import Account
from theatre import awards, victims
from theatre.markup import as_html
from theatre.models import Thread
from theatre.readers import Reader, parts_of, reader_of, wanting
from theatre.views.lists import Listing, listing

register = template.Library()
register.filter("markdown", as_html)


def _reader(context: template.Context) -> Reader:
    return context.get("reader") or reader_of(
        context["game"], context["user"], context["view"].name, looking_on=context["looking_on"]
    )


@register.simple_tag(takes_context=True)
def unread_threads(context: template.Context) -> dict[str, int]:
    kinds = list(wanting(_reader(context)).values_list("kind", flat=True))
    scenes = kinds.count(Thread.Kind.SCENE)
    return {"scenes": scenes, "private": len(kinds) - scenes}


@register.simple_tag(takes_context=True)
def theatre_reader(context: template.Context) -> Reader:
    return _reader(context)


@register.simple_tag(takes_context=True)
def victims_player(context: template.Context) -> Account | None:
    return victims.player_of(context["game"])


@register.simple_tag(takes_context=True)
def my_calls(context: template.Context, reader: Reader | None = None) -> list[Listing]:
    """Their open scenes and circles, and private threads with something new in them."""
    reader, now = reader or _reader(context), timezone.now()
    mine = (listing(reader, each, now) for each in parts_of(reader))
    return [
        each
        for each in mine
        if (each.is_open if each.thread.is_public or each.thread.of_a_circle else each.unread)
    ]


@register.simple_tag(takes_context=True)
def best_actor(context: template.Context) -> dict[str, Any] | None:
    poll = awards.poll_of(context["game"])
    return {"poll": poll, "tally": awards.tally(poll)} if poll else None
