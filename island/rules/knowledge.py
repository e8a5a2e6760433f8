"""What one character knows. Pages, validation and computer players get this, never the secrets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from island.rules.actions import Footing
from island.rules.board import Ignored, Obstacle
from island.rules.clock import STEP
from island.rules.events import Event, Kind, Source
from island.rules.gear import Effect
from island.rules.hiding import Hiding
from island.rules.inputs import Ploy
from island.rules.ruleset import Ruleset
from island.rules.scenario import Evidence, Role, Scenario, Setting
from island.rules.scenario import Landmark as Landmark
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
    evidence: tuple[Evidence, ...] = ()  # what they have found, without where it was dealt
    incriminating: tuple[Evidence, ...] = ()  # all of it, for a murderer who can move it (P2)

    @property
    def footing(self) -> Footing:
        setting, rules, me = self.setting, self.setting.rules, self.me
        extra = me.exemptions.extra_steps + rules.bonus(me.stuff, Effect.STEPS)
        return Footing(
            setting.board,
            me.at,
            clock=rules.sick_start if me.sick else 0,
            dusk=rules.day + extra * STEP,
            places=setting.place_names,
            passages=tuple([way for landmark in self.landmarks for way in landmark.passages]),
            ignored=ignored_by(rules, me),
            cast=setting.suspects,
            who=me.name,
            rules=rules,
        )

    @property
    def suspects(self) -> list[str]:
        """The others who have not been cleared or ruled out (E2)."""
        rules, cleared = self.setting.rules, (self.me.name, *self.me.clues)
        left = [name for name in self.setting.suspects if name not in cleared]
        if rules.has_evidence or rules.court:  # only the innocent can accuse, and be written out
            left = [name for name in left if name in self.whereabouts]
        for each in self.evidence:
            left = [name for name in left if name in each.fits]
        return left

    @property
    def reach(self) -> int:
        """In squares, to tail or interrogate."""
        return self.setting.rules.reach + self.setting.rules.bonus(self.me.stuff, Effect.REACH)

    def has(self, effect: str) -> bool:
        """Whether they hold an item with this `Effect`."""
        return bool(self.setting.rules.held(self.me.stuff, Effect(effect)))

    def is_safe(self, square: Square) -> bool:
        """Whether they know that the night passes this square by."""
        place = self.setting.place_at.get(square)
        return bool(place and place.safe) or self.lived_in.get(square) is False


def ignored_by(rules: Ruleset, castaway: Castaway) -> Ignored:
    """By an exemption, or with an item."""
    if not (held := rules.held(castaway.stuff, Effect.TERRAIN)):
        return castaway.exemptions.ignored
    return tuple(sorted({*castaway.exemptions.ignored, *(Obstacle(g.against) for g in held)}))


def whereabouts(world: World) -> dict[str, Square | None]:
    """Where the public knows everyone in play to be: a tailer is nowhere (T6, P3)."""
    return {
        name: castaway.shown or (None if castaway.hidden else castaway.at)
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
    me, guilty = world.cast[name], name == scenario.murderer
    can_move = guilty and Ploy.MOVE_CLUE in scenario.setting.rules.power
    return Knowledge(
        setting=scenario.setting,
        day=world.day,
        whereabouts=public,
        me=me,
        dossier=scenario.dossier[name],
        guilty=guilty,
        landmarks=tuple([scenario.landmark[known] for known in me.secrets]),
        searches={at: bool(scenario.clues_at(at)) != (at in me.changed) for at in me.searched},
        lived_in={square: scenario.is_lived_in(square) for square in me.stations},
        hearings=tuple([hearing for hearing in world.hearings if hearing.target == name]),
        clue_texts={clears: scenario.role[clears].clue_text for clears in me.clues},
        statements=world.statements,
        sightings=world.sightings,
        evidence=_found(scenario, world, me),
        incriminating=tuple(Hiding(scenario, world.traces).evidence) if can_move else (),
    )


def _found(scenario: Scenario, world: World, me: Castaway) -> tuple[Evidence, ...]:
    """A piece's square would show whether it had been moved."""
    if not me.evidence:
        return ()
    pieces = {each.id: each for each in (*scenario.evidence, *world.traces)}
    return tuple([replace(pieces[found], at=Square("")) for found in me.evidence])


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
