"""Each character's emblem and colour, which follow from their place in the cast alone."""

from dataclasses import dataclass
from functools import lru_cache

from island.maps.geometry import circle
from island.rules.scenario import Setting

RADIUS = 15
CREAM = "#fffaf0"
_INK = "#1f2a24"

# Silhouettes round the origin, filled even-odd. None is a sign that the map already uses.
_FIGURES = {
    "anchor": circle(0, -7.6, 2.8)
    + circle(0, -7.6, 1.1)
    + "M-1.3-5h2.6v1.4h3.4v2.3H1.3V7Q5 6.4 6.2 3.6L4.4 2.8 9.2 0l.2 5.4-1.3-.7Q6 9.4 0 10.6"
    "-6 9.4-8.1 4.7l-1.3.7L-9.2 0l4.8 2.8-1.8.8Q-5 6.4-1.3 7V-1.3h-3.4v-2.3h3.4z",
    "cat": "M-8-9L-3-5H3L8-9Q9.5-4 9 1 8.5 8.5 0 8.5T-9 1Q-9.5-4-8-9z"
    "M-6.6-.8Q-3-1.8-1.8 1.8-5.4 2.6-6.6-.8zM6.6-.8Q3-1.8 1.8 1.8 5.4 2.6 "
    "6.6-.8zM-1.5 4h3L0 5.8z",
    "crown": "M-9.5-6L-4.5-1 0-9 4.5-1 9.5-6 7.5 4h-15zM-7.4 5.4H7.4V8H-7.4z",
    "fish": "M-11 0Q-4-10.5 5-2L10-6Q8 0 10 6L5 2Q-4 10.5-11 0z" + circle(-5.6, -1, 1.3),
    "moon": "M2-9.8A10 10 0 1 0 9.3 3.7 8.1 8.1 0 0 1 2-9.8z",
    "teacup": "M-8.5-5H6v1h1.2a3.6 3.6 0 0 1 0 7.2H4.6Q3.6 4.6 2 5.4H-4.5Q-8.5 3"
    "-8.5-5zM6-2Q5.9 0 5.5 1.2H7.2a1.6 1.6 0 0 0 0-3.2zM-8.5 6.4H6.5Q6 8.6 3 "
    "8.6H-5Q-8 8.6-8.5 6.4z",
    "star": "M0-11L3-3.9 10.6-3.3 4.8 1.7 6.6 9.1 0 5.1-6.6 9.1-4.8 1.7-10.6-3.3-3-3.9z",
    "umbrella": "M-10.5 0Q-9.5-8-1-8.8V-10.5H1V-8.8Q9.5-8 10.5 0Q7-2.6 4 0Q2.6-1.4 1.1"
    "-1.6V7a3.4 3.4 0 0 1-6.8 0h2.2a1.2 1.2 0 0 0 2.4 0V-1.6Q-2.6-1.4-4 0Q-7-2.6-10.5 0z",
    "owl": "M-7.5-9.5L-3.5-7H3.5L7.5-9.5V2Q7.5 8 0 10.5-7.5 8-7.5 2z"
    + "".join(circle(x, -2, r) for x in (-3.4, 3.4) for r in (2.9, 1.1))
    + "M-1.4 1.8h2.8L0 5z",
    "apple": "M0-3.6C3-6.4 8.4-5.2 8.4.6 8.4 6 4.6 11 0 9.2-4.6 11-8.4 6-8.4.6-8.4-5.2-3-6.4 0-3.6z"
    "M-.4-5.4Q-.6-10.6 5-10.6 5-5.8-.4-5.4z",
    "butterfly": "M-1.5-1Q-4-8.5-9.5-7.5-11-1-5.5.8-9.5 3.5-7 7.8-2.5 8.5-1.5 2z"
    "M1.5-1Q4-8.5 9.5-7.5 11-1 5.5.8 9.5 3.5 7 7.8 2.5 8.5 1.5 2zM0-6Q1.7 0 0 8-1.7 0 0-6z",
    "top hat": "M-6.3-8.5H6.3L5.3 1H-5.3zM-5.2 3H5.2V4Q8 4 10 2.6 10 7.6 0 7.6T-10 2.6Q-8 4-5.2 4z",
    "heart": "M0 9.5C-7 4.5-9.5 1-9.5-2.8-9.5-8.6-2.5-10 0-4.5 2.5-10 9.5-8.6 9.5-2.8 9.5 1 7"
    " 4.5 0 9.5z",
    "hourglass": "M-7-9.5H7v2.2H5.4Q5.4-2.5 1.4 0 5.4 2.5 5.4 7.3H7v2.2H-7V7.3h1.6"
    "Q-5.4 2.5-1.4 0-5.4-2.5-5.4-7.3H-7z"
    "M-3.6-7.3Q-3.6-5.7-3-4.6H3Q3.6-5.7 3.6-7.3z",
    "duck": "M-11-3.2L-7.6-4.8A3.9 3.9 0 1 1-1.2-1.4Q4 .6 10-3.5 11 8 0 8-8.5 8-7.8"
    " 2.5-7.5.4-6-1.2L-7.3-2.4z" + circle(-4.6, -5.2, 1),
    "clover": "M-1.2 3.4A4.5 4.5 0 1 1-3.6-2.8 4.5 4.5 0 1 1 3.6-2.8 4.5 4.5 0 1 1 1.2 3.4"
    "Q1.2 7.5 3.4 10H-3.4Q-1.2 7.5-1.2 3.4z",
    "goblet": "M-6.6-9H6.6Q7.2 1 1.2 2.4V7L5.4 8.2V9.8H-5.4V8.2L-1.2 7V2.4Q-7.2 1-6.6-9z"
    "M-4.8-7.2V-5.2H4.8V-7.2z",
    "sun": circle(0, 0, 5)
    + "M0-11.5L2-6.5H-2zM0 11.5L2 6.5H-2zM-11.5 0L-6.5 2V-2zM11.5 0L6.5 2V-2z"
    "M8.1-8.1L6-3.2 3.2-6zM-8.1-8.1L-6-3.2-3.2-6zM8.1 8.1L6 3.2 3.2 6zM-8.1 8.1L-6 3.2-3.2 6z",
    "tower": "M-6.5-9h3v2.4h2V-9h3v2.4h2V-9h3v5L4.6-2.4 5.4 6 7 7V9H-7V7L-5.4 6-4.6-2.4-6.5-4z"
    "M-1.5 3.5V0a1.5 1.5 0 0 1 3 0V3.5z",
    "notes": "M-4.6-6.8L7.4-9.4V4A3.5 3 0 1 1 5.2 1.2V-4.8L-2.4-3.2V6A3.5 3 0 1 1-4.6 3.2z",
    "rabbit": "M-4.2-1.4Q-8.5-9-4.8-10.5-1.2-10-1-2.4H1Q1.2-10 4.8-10.5 8.5-9 4.2-1.4 7 .8 7 4 7"
    " 9.8 0 9.8T-7 4Q-7 .8-4.2-1.4z"
    + circle(-2.8, 3, 1.1)
    + circle(2.8, 3, 1.1)
    + "M-1.3 5.6h2.6L0 7.2z",
    "gem": "M-5.5-7H5.5L10-2H-10zM-10-.7H-4.4L-1.4 8zM10-.7H4.4L1.4 8zM-3.1-.7H3.1L0 9.8z",
    "mushroom": "M-10 1.5Q-9.5-9.5 0-9.5T10 1.5zM-2.8 2.7H2.8L3.8 8.5Q0 10.8-3.8 8.5z"
    + circle(-4.6, -2.4, 1.6)
    + circle(0.4, -5.6, 1.5)
    + circle(5, -2, 1.5),
    "bow tie": "M-3.2-2L-9.6-6.6Q-11.6 0-9.6 6.6L-3.2 2zM3.2-2L9.6-6.6Q11.6 0 9.6 6.6L3.2 2z"
    "M-2-2.8H2Q2.8 0 2 2.8H-2Q-2.8 0-2-2.8z",
}
# Cream shows on each at 4.5 to 1 or better.
_COLOURS = (
    "#1c5fb0",
    "#b3301f",
    "#6d38a8",
    "#08706c",
    "#ad5200",
    "#ac2170",
    "#2d6e1f",
    "#2c3182",
    "#74471f",
    "#39454f",
    "#776500",
    "#761430",
)


@dataclass(frozen=True, slots=True)
class Emblem:
    """Once the figures run out they come round again, with the number of the `lap` beside them."""

    serial: int  # the character's place in the cast, from 0
    figure: str
    colour: str
    lap: int

    @property
    def svg(self) -> str:
        """A counter round the origin. It needs no style sheet, and holds nobody's words."""
        drawn = (
            f'<circle r="{RADIUS}" fill="{self.colour}" stroke="{CREAM}" stroke-width="2"/>'
            f'<path d="{_FIGURES[self.figure]}" fill="{CREAM}" fill-rule="evenodd"/>'
        )
        if self.lap == 1:
            return drawn
        return (
            f'{drawn}<circle cx="9" cy="9" r="7" fill="{CREAM}" stroke="{_INK}"/>'
            f'<text x="9" y="12.5" font-size="10" font-weight="700" text-anchor="middle" '
            f'fill="{_INK}">{self.lap}</text>'
        )

    @property
    def icon(self) -> str:
        """The same, to stand in a line of a page."""
        return (
            '<svg class="emblem" viewBox="-17 -17 34 34" width="24" height="24" aria-hidden="true">'
            f"{self.svg}</svg>"
        )


def emblems_of(setting: Setting) -> dict[str, Emblem]:
    """By name, for the whole cast."""
    return _emblems(tuple([profile.name for profile in setting.cast]))


@lru_cache(maxsize=64)
def _emblems(names: tuple[str, ...]) -> dict[str, Emblem]:
    figures, emblems = list(_FIGURES), {}
    for serial, name in enumerate(names):
        laps, figure = divmod(serial, len(figures))
        colour = _COLOURS[(serial + 5 * laps) % len(_COLOURS)]
        emblems[name] = Emblem(serial, figures[figure], colour, laps + 1)
    return emblems
