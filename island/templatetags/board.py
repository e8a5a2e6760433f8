"""A large cast has thousands of counters in a day, which a template's loop is slow to write."""

from collections.abc import Iterable
from html import escape

from django import template
from django.utils.safestring import SafeString

from island.maps.counters import Stack
from island.maps.emblems import Emblem
from island.maps.pieces import HALO, stack_svg
from island.replay.layers import Layer

register = template.Library()

_UNSEEN = '<rect class="board-unseen" x="-19" y="-19" width="38" height="38" rx="5"/>'


@register.simple_tag
def board_emblems(emblems: Iterable[Emblem]) -> SafeString:
    drawn = "".join(f'<g id="emblem-{each.serial}">{each.svg}</g>' for each in emblems)
    return SafeString(f"<defs>{drawn}</defs>")


@register.simple_tag
def board_counters(kind: str, layers: Iterable[Layer], night: int) -> SafeString:
    return SafeString("\n".join(_counter(kind, layer, night) for layer in layers))


def _counter(kind: str, layer: Layer, night: int) -> str:
    stack = layer.shape
    assert isinstance(stack, Stack)
    outline, doing = (_UNSEEN, ", tailing") if kind == "tailer" else ("", "")
    return (
        f'<g class="board-counter board-{kind}" data-square="{stack.at}"'
        f' transform="translate({stack.position})" data-first="{layer.first}"'
        f' data-last="{layer.last}" data-who="{layer.tokens}"{" hidden" * (layer.last != night)}>'
        f"<title>{escape(stack.names)}{doing}: {escape(stack.where)}</title>"
        f"<g>{outline}{HALO * (kind == 'picked')}{stack_svg(stack, _use)}</g></g>"
    )


def _use(emblem: Emblem) -> str:
    return f'<use href="#emblem-{emblem.serial}"/>'
