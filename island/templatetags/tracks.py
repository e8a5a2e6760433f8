from django import template

from island import bulletins
from island.viewing import View

register = template.Library()


@register.simple_tag
def public_tracks(view: View, until: int | None = None) -> tuple[bulletins.Track, ...]:
    return bulletins.tracks_of(view, until or None)
