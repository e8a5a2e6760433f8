import re
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import template
from django.http import QueryDict
from django.template.defaultfilters import date
from django.utils import timezone
from django.utils.html import escape
from django.utils.safestring import SafeString

from island.rules.clock import in_steps
from island.rules.phrases import a_or_an
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.sliding import WHEN, game_time
from island.telling import words

register = template.Library()
register.filter("in_steps", in_steps)
register.filter("item_name", words.item_name)
register.filter("item_use", words.item_use)
register.filter("obstacle", words.obstacle_name)
register.filter("power_use", words.power_use)
register.filter("a_or_an", a_or_an)
register.filter("listed", words.listed)


@register.filter(expects_localtime=True)
def when(moment: datetime) -> str:
    return date(moment, WHEN)


@register.filter
def paragraphs(text: str) -> SafeString:
    # Escaped whole, since a notebook can hold half a million lines.
    lines = escape(text).splitlines()
    return SafeString("".join(f"<p>{line}</p>" for line in lines if line.strip()))


@register.filter
def on(square: Square, setting: Setting) -> str:
    return setting.describe(square)


@register.filter
def bare(name: str) -> str:
    return name.removeprefix("the ")


@register.filter
def squares(number: int) -> str:
    return words.spelt(number, "square")


@register.filter
def danger(fate: str, setting: Setting | None = None) -> str:
    return words.danger_name(fate, setting)


@register.inclusion_tag("island/deadline.html", takes_context=True)
def deadline(
    context: template.Context, what: str, moment: datetime, if_late: str = ""
) -> dict[str, Any]:
    """In the game's zone and the reader's own, with the time left. Practice has no deadlines.

    What the reader only waits for can be late, and `if_late` is then said under it.
    """
    game, own_zone = context["game"], getattr(context["user"], "zone", "")
    in_game, own = game_time(game, moment), ""
    if own_zone:
        own = date(moment.astimezone(ZoneInfo(own_zone)), WHEN)
    return {
        "paused": game.paused_at,
        "shown": not game.is_practice,
        "what": what,
        "moment": moment,
        "if_late": if_late,
        "passed": "Running late" if if_late else "Due now",
        "zone": game.zone,
        "in_game": in_game,
        "own": own if own != in_game else "",
        "has_own_zone": bool(own_zone),
        "seconds_left": max(int((moment - timezone.now()).total_seconds()), 0),
    }


@register.filter
def typed_text(posted: QueryDict) -> list[str]:
    """The free text of a player's form, so that a page which refuses it can hand it back."""
    typed = (key for key in posted if re.fullmatch(r"route|note|text\d?|q\d+-answer\d", key))
    return [text for key in typed if (text := posted.get(key))]
