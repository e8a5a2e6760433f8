"""A day's front page. Whoever's view it is given, it reads only what is public."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from zlib import crc32

from django.contrib.staticfiles import finders

from island import charts
from island.maps import Drawing
from island.maps.emblems import Emblem, emblems_of
from island.maps.geometry import field
from island.maps.picture import rasterised
from island.maps.preview import preview_svg
from island.maps.tracks import Stop, legs_svg, stops_svg
from island.rules.events import Event
from island.rules.scenario import Setting
from island.telling.bulletin import tell_camp
from island.telling.camps import Camp, Reach, camps_by_day, within_reach
from island.telling.headlines import Splash, tell_splash
from island.viewing import View

_FONT = "vendor/fraunces/fraunces-latin-600-normal.ttf"
_PICTURES_KEPT = 128

_Night = tuple[Camp, ...]


@dataclass(frozen=True, slots=True)
class Track:
    """One character's public trail: as SVG for the map, and each night in words."""

    name: str
    emblem: Emblem
    legs: str
    stops: str
    nights: tuple[tuple[str, str], ...]
    written_out: bool

    @property
    def serial(self) -> str:
        """As text, since a template would localise a number."""
        return str(self.emblem.serial)


@dataclass(frozen=True, slots=True)
class _Edition:
    """All that a preview picture is drawn from."""

    setting: Setting
    title: str
    number: int
    splash: Splash
    night: _Night


def splash_of(view: View, number: int) -> Splash:
    """The headline and first lines of a day that is out."""
    return tell_splash(view.setting, _days(view, number), view.starts)


def map_of(view: View, number: int) -> Drawing:
    """Where everyone spent that night, with an arrow from where they were before."""
    return charts.movements_map(view.setting, view.terrain, _nights(view, number)[-1], view.name)


def reach_of(view: View, number: int) -> list[Reach]:
    return within_reach(view.setting, _nights(view, number)[-1])


def tracks_of(view: View, number: int | None = None) -> tuple[Track, ...]:
    """In cast order, up to that day's bulletin or else the latest."""
    return _tracks(view.setting, _nights(view, number))


def preview_of(view: View, title: str, number: int) -> bytes:
    """A PNG, which is drawn again only when what it shows has changed."""
    night = _nights(view, number)[-1]
    return _preview(_Edition(view.setting, title, number, splash_of(view, number), night))


def preview_version(view: View, title: str, number: int) -> str:
    """For the picture's address, since other sites keep what they once fetched from it."""
    shown = title, splash_of(view, number), _nights(view, number)[-1]
    return f"{crc32(repr(shown).encode()):08x}"


def _days(view: View, number: int | None) -> list[tuple[Event, ...]]:
    return [day.events for day in view.days_out if number is None or day.number <= number]


def _nights(view: View, number: int | None) -> tuple[_Night, ...]:
    return tuple(camps_by_day(_days(view, number), view.starts))


@lru_cache(maxsize=32)
def _tracks(setting: Setting, nights: tuple[_Night, ...]) -> tuple[Track, ...]:
    camps: dict[str, list[Camp]] = {name: [] for name in setting.suspects}
    for camp in (camp for night in nights for camp in night):
        camps[camp.who].append(camp)
    emblems, tracks = emblems_of(setting), []
    for name, own in camps.items():
        start = [Stop(0, camp.before) for camp in own[:1] if camp.before]
        stops = [*start, *(Stop(camp.day, camp.at, camp.taken_to) for camp in own)]
        emblem = emblems[name]
        drawn = legs_svg(stops, emblem, field(setting.board)), stops_svg(stops, emblem)
        told = tuple((str(c.day), tell_camp(setting, c.at, c.taken_to)) for c in own)
        tracks.append(Track(name, emblem, *drawn, told, any(c.written_out for c in own)))
    return tuple(tracks)


@lru_cache(maxsize=_PICTURES_KEPT)
def _preview(edition: _Edition) -> bytes:
    setting, splash = edition.setting, edition.splash
    svg = preview_svg(
        charts.movements_map(setting, None, edition.night, None),
        edition.title,
        f"The nightly bulletin · Day {edition.number} of {setting.days}",
        splash.headline,
        [emblems_of(setting)[name] for name in splash.who],
    )
    return rasterised(svg, Path(str(finders.find(_FONT))))
