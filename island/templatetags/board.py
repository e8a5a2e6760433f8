"""A large cast has thousands of counters in a day, which a template's loop is slow to write."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString

from island.maps.counters import Stack
from island.replay.layers import Layer

register = template.Library()

_ROUND = '<circle r="14"/>'
_SQUARE = '<rect x="-13" y="-11" width="26" height="22" rx="3"/>'


@register.simple_tag
def board_counters(kind: str, layers: Iterable[Layer], night: int) -> SafeString:
    return SafeString("\n".join(_counter(kind, layer, night) for layer in layers))


def _counter(kind: str, layer: Layer, night: int) -> str:
    stack = layer.shape
    assert isinstance(stack, Stack)
    outline, doing = (_SQUARE, ", tailing") if kind == "tailer" else (_ROUND, "")
    return (
        f'<g class="board-counter board-{kind}" data-square="{stack.at}"'
        f' transform="translate({stack.position})" data-first="{layer.first}"'
        f' data-last="{layer.last}" data-who="{layer.tokens}"{" hidden" * (layer.last != night)}>'
        f"<title>{escape(stack.names)}{doing}: {escape(stack.where)}</title>"
        f'<g>{outline}<text class="map-face" dy=".35em">{escape(stack.face)}</text></g></g>'
    )
