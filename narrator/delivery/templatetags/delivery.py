from datetime import datetime
from zoneinfo import ZoneInfo

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.dateformat import format as format_date

from island.models import Game, Notice
from island.sliding import WHEN
from narrator.accounts.addresses import address_in_use, awaiting
from narrator.accounts.models import User
from narrator.delivery import feeds
from narrator.delivery.models import Message
from narrator.delivery.preferences import can_be_mailed, is_mailed

register = template.Library()
register.filter(address_in_use)
register.filter(awaiting)


@register.simple_tag
def unread(user: User) -> int:
    return Message.objects.readable().filter(user=user, is_read=False).count()


@register.simple_tag
def site_sends_mail() -> bool:
    return settings.SENDS_MAIL


@register.filter
def lacks_an_address(user: User) -> bool:
    """Whether confirming one would turn their mail on."""
    return settings.SENDS_MAIL and not can_be_mailed(user)


@register.simple_tag
def how_told(user: User) -> str:
    return "by mail" if is_mailed(user, Notice.Kind.FORK) else "in your inbox on this site"


@register.simple_tag
def local_time(moment: datetime, user: User, game: Game) -> str:
    return format_date(moment.astimezone(ZoneInfo(user.zone or game.zone)), WHEN)


@register.simple_tag
def feed_address(name: str, game: Game, user: User) -> str:
    return reverse(name, args=[game.slug]) + feeds.query_for(game, user.pk)
