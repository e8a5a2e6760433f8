"""What one character knows. Pages, validation and computer players get this, never the secrets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from island.rules.actions import Footing
from island.rules.clock import DAY, SICK_START, STEP
from island.rules.events import Event, Kind, Source
from island.rules.scenario import Landmark as Landmark
from island.rules.scenario import Role, Scenario, Setting
from island.rules.squares import Square
from island.rules.world import Castaway, Hearing, Sighting, Statement, World


@dataclass(frozen=True, slots=True)
class Knowledge:
    setting: Setting
    day: int
    whereabouts: Mapping[str, Square | None]
    me: Castaway
    dossier: Role
    guilty: bool
    landmarks: tuple[Landmark, ...]
    searches: Mapping[Square, bool]  # whether there was a clue, wherever they have looked
    lived_in: Mapping[Square, bool]
    hearings: tuple[Hearing, ...] = ()  # the questions that they have to answer
    clue_texts: Mapping[str, str] = field(default_factory=dict)
    statements: tuple[Statement, ...] = ()  # every interrogation that has been made public
    sightings: tuple[Sighting, ...] = ()  # from every bulletin so far

    @property
    def footing(self) -> Footing:
        setting, me = self.setting, self.me
        clock, dusk = SICK_START if me.sick else 0, DAY + me.exemptions.extra_steps * STEP
        passages = tuple([way for landmark in self.landmarks for way in landmark.passages])
        places, ignored = setting.place_names, me.exemptions.ignored
        return Footing(
            setting.board, me.at, clock, dusk, places, passages, ignored, setting.suspects, me.name
        )

    @property
    def suspects(self) -> list[str]:
        """The others who have not been cleared."""
        cleared = (self.me.name, *self.me.clues)
        return [name for name in self.setting.suspects if name not in cleared]

    def is_safe(self, square: Square) -> bool:
        """Whether they know that the night passes this square by."""
        place = self.setting.place_at.get(square)
        return bool(place and place.safe) or self.lived_in.get(square) is False


def whereabouts(world: World) -> dict[str, Square | None]:
    """Where the public knows everyone in play to be: a tailer is nowhere (T6)."""
    return {
        name: None if castaway.hidden else castaway.at
        for name, castaway in world.cast.items()
        if not castaway.written_out
    }


def know(scenario: Scenario, world: World, name: str) -> Knowledge:
    return _know(scenario, world, name, whereabouts(world))


def know_all(scenario: Scenario, world: World) -> dict[str, Knowledge]:
    """For each who is in play."""
    public = whereabouts(world)
    return {name: _know(scenario, world, name, public) for name in public}


def _know(
    scenario: Scenario, world: World, name: str, public: Mapping[str, Square | None]
) -> Knowledge:
    me = world.cast[name]
    return Knowledge(
        setting=scenario.setting,
        day=world.day,
        whereabouts=public,
        me=me,
        dossier=scenario.dossier[name],
        guilty=name == scenario.murderer,
        landmarks=tuple([scenario.landmark[known] for known in me.secrets]),
        searches={square: bool(scenario.clues_at(square)) for square in me.searched},
        lived_in={square: scenario.is_lived_in(square) for square in me.stations},
        hearings=tuple([hearing for hearing in world.hearings if hearing.target == name]),
        clue_texts={clears: scenario.role[clears].clue_text for clears in me.clues},
        statements=world.statements,
        sightings=world.sightings,
    )


def mark_old_clues(scenario: Scenario, events: Sequence[Event]) -> tuple[Event, ...]:
    """Set `amount` on each secret or option that showed a clue and added none (C2, S2).

    Whose clue it was is left out. It is worked out for each reading, so old results have it too.
    """
    clues = (event for event in events if event.kind is Kind.CLUE and event.why == Source.SECRET)
    gained = {(clue.who, clue.step, clue.about) for clue in clues}
    reveals = {(Kind.SECRET, secret.id): secret.reveal for secret in scenario.secrets}
    reveals |= {(Kind.CHOSE, o.id): o.reveal for secret in scenario.secrets for o in secret.options}

    def is_old(event: Event) -> bool:
        clears = reveals.get((event.kind, event.about))
        return clears is not None and (event.who, event.step, clears) not in gained

    return tuple(replace(event, amount=1) if is_old(event) else event for event in events)
