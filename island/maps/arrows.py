"""Lines with a direction."""

from dataclasses import dataclass

from island.maps.geometry import Box, Point


@dataclass(frozen=True, slots=True)
class Arc:
    start: Point
    bend: Point
    end: Point

    @classmethod
    def between(cls, start: Point, end: Point, bow: float, within: Box) -> "Arc":
        """It bows to the traveller's right, so the way back never hides the way there."""
        bend = start.halfway(end) + (end - start).unit.right * bow
        return cls(start, within.nearest(bend), end)

    @property
    def path(self) -> str:
        return f"M{self.start}Q{self.bend} {self.end}"

    def trimmed(self, start: float, end: float) -> "Arc":
        return Arc(
            self.start + (self.bend - self.start).unit * start,
            self.bend,
            self.end + (self.bend - self.end).unit * end,
        )

    @property
    def middle_head(self) -> str:
        heading = (self.end - self.start).unit
        return _head(self.start.halfway(self.end).halfway(self.bend) + heading * 5, heading)

    @property
    def end_head(self) -> str:
        heading = (self.end - self.bend).unit
        return _head(self.end + heading * 5, heading)


def _head(tip: Point, heading: Point) -> str:
    base, wing = tip - heading * 13, heading.right * 7
    return f"M{tip}L{base + wing} {base + heading * 3} {base - wing}z"


def leap(start: Point, end: Point, within: Box) -> Arc:
    """The way of someone who did not walk."""
    return Arc.between(start, end, min((end - start).length / 4, 90), within)
