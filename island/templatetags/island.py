from datetime import datetime

from django import template
from django.template.defaultfilters import date
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from island.rules.clock import in_steps
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.sliding import WHEN
from island.telling import words

register = template.Library()
register.filter("in_steps", in_steps)
register.filter("item_name", words.item_name)
register.filter("item_use", words.item_use)
register.filter("listed", words.listed)


@register.filter(expects_localtime=True)
def when(moment: datetime) -> str:
    return date(moment, WHEN)


@register.filter
def paragraphs(text: str) -> SafeString:
    return format_html_join(
        "", "<p>{}</p>", ((line,) for line in text.splitlines() if line.strip())
    )


@register.filter
def on(square: Square, setting: Setting) -> str:
    return setting.describe(square)


@register.filter
def danger(fate: str) -> str:
    return words.DANGERS[fate]
