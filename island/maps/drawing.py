"""One viewer's map, worked out so that the templates only have to print it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from island.maps import symbols
from island.maps.counters import Counter, Kidnap, Stack, kidnaps, stacks, strides
from island.maps.geometry import CELL, MARGIN, extent, field, number
from island.maps.key import Swatch, swatches, wall_swatch
from island.maps.labels import Line, marked_places
from island.maps.marks import Mark, Pin, pins
from island.maps.pieces import footprint, stack_svg
from island.maps.places import Site, sites
from island.maps.symbols import Symbol
from island.maps.tile_set import TileSet
from island.maps.tiles import TILE_SETS
from island.maps.trails import Route, Trail, route
from island.rules.board import Board
from island.rules.phrases import capital
from island.rules.ruleset import STANDARD, Words
from island.rules.scenario import Setting
from island.rules.squares import Square

# The most columns at which place names can be read on a phone, and on a desktop.
_SMALL, _MEDIUM = 12, 26


@dataclass(frozen=True, slots=True)
class Sheet:
    width: str
    height: str
    columns: str
    rows: str
    size: str
    cell: str = str(CELL)
    margin: str = str(MARGIN)


@dataclass(frozen=True)
class Drawing:
    """For `island/map.html` and `island/map_key.html`, which know it as `map`."""

    label: str
    terrain_url: str
    board: Board
    sheet: Sheet
    sites: tuple[Site, ...]
    pins: tuple[Pin, ...]
    routes: tuple[Route, ...]
    kidnaps: tuple[Kidnap, ...]
    stacks: tuple[Stack, ...]
    words: Words = STANDARD.words
    strides: str = ""  # SVG

    @property
    def tiles(self) -> TileSet:
        return TILE_SETS[self.board.tiles]

    @property
    def kidnap_name(self) -> str:
        return "Kidnap" if self.words.taken == STANDARD.words.taken else capital(self.words.taken)

    @property
    def names(self) -> list[Line]:
        return [line for site in self.sites if site.label for line in site.label.lines]

    @cached_property
    def counters(self) -> list[tuple[Stack, str]]:
        """Each with its SVG."""
        return [(stack, stack_svg(stack)) for stack in self.stacks]

    @property
    def swatches(self) -> tuple[Swatch, ...]:
        return swatches(self.board)

    @property
    def wall(self) -> Swatch | None:
        return wall_swatch(self.board)

    @property
    def place_symbols(self) -> list[Symbol]:
        shown = {site.symbol.kind: site.symbol for site in self.sites}
        return [shown[each.kind] for each in (symbols.GOAL, *symbols.PLACES) if each.kind in shown]

    @property
    def mark_symbols(self) -> list[Symbol]:
        shown = {pin.symbol for pin in self.pins}
        return [symbol for symbol in symbols.MARKS.values() if symbol in shown]

    @property
    def has_passages(self) -> bool:
        return any(route.passages for route in self.routes)


def draw(
    setting: Setting,
    terrain_url: str,
    *,
    counters: Iterable[Counter] = (),
    trails: Iterable[Trail] = (),
    marks: Iterable[Mark] = (),
    label: str,
    overlaid: Iterable[Square] = (),
) -> Drawing:
    """`terrain_url` serves `terrain_svg(setting.board)`; `label` is the map's accessible name.

    Names step aside from the `overlaid` squares, where the caller will draw something itself.
    """
    shown = tuple(counters), tuple(trails), tuple(marks)
    return _draw(setting, terrain_url, *shown, label, frozenset(overlaid))


@lru_cache(maxsize=128)  # a player's pages show the same map, one after another
def _draw(
    setting: Setting,
    terrain_url: str,
    counters: tuple[Counter, ...],
    trails: tuple[Trail, ...],
    marks: tuple[Mark, ...],
    label: str,
    overlaid: frozenset[Square],
) -> Drawing:
    marks = (*marks, *(Mark(at, "searched", "") for trail in trails for at in trail.searched))
    places = set(marked_places(setting))
    occupied = {counter.at for counter in counters}
    trodden = {at for trail in trails for at in (trail.start, *trail.squares)}
    within = field(setting.board)
    stacked = tuple(stacks(counters, setting))
    busy = occupied | trodden | overlaid | {mark.at for mark in marks}
    return Drawing(
        label=label,
        terrain_url=terrain_url,
        board=setting.board,
        sheet=_sheet(setting.board),
        sites=tuple(sites(setting, occupied, busy, {each.at: footprint(each) for each in stacked})),
        pins=tuple(pins(marks, places | occupied | trodden)),
        routes=tuple(route(trail, within) for trail in trails),
        kidnaps=tuple(kidnaps(counters, within, setting.rules.words.taken)),
        stacks=stacked,
        words=setting.rules.words,
        strides="".join(strides(counters, setting)),
    )


def _sheet(board: Board) -> Sheet:
    far = extent(board)
    size = "small" if board.width <= _SMALL else "medium" if board.width <= _MEDIUM else "large"
    return Sheet(number(far.x), number(far.y), str(board.width), str(board.height), size)
