"""The maps that pages show, each drawn from what its viewer knows."""

from collections.abc import Iterable, Sequence

from django.urls import reverse

from island.maps import Counter, Drawing, Mark, Trail, draw
from island.rules.actions import Investigate
from island.rules.clock import in_steps
from island.rules.events import Event, Kind
from island.rules.knowledge import Knowledge, Landmark
from island.rules.phrases import capital
from island.rules.routes import Plan
from island.rules.scenario import Setting
from island.rules.squares import Square
from island.telling.camps import Camp
from island.viewing import View


def bulletin_map(
    setting: Setting, terrain: str, events: Iterable[Event], me: str | None
) -> Drawing:
    counters = [
        Counter(e.who, e.to or e.at, mine=e.who == me, taken_from=e.at if e.to else None)
        for e in events
        if e.kind is Kind.SLEPT and e.at
    ]
    return draw(
        setting, terrain_url(terrain), counters=counters, label="Where everyone spent the night"
    )


def movements_map(
    setting: Setting, terrain: str | None, night: Iterable[Camp], me: str | None
) -> Drawing:
    """A picture draws its own ground, so it needs no `terrain`."""
    counters = [
        Counter(camp.who, camp.wakes, camp.who == me, camp.taken_to and camp.at, camp.before)
        for camp in night
        if camp.wakes
    ]
    label = "Where everyone spent the night, and where they came from"
    return draw(setting, terrain_url(terrain) if terrain else "", counters=counters, label=label)


def morning_map(view: View, trail: Trail | None = None) -> Drawing:
    """Where everyone stands now, with what the viewer has learnt of the island."""
    known = dict(view.whereabouts)
    if view.knowledge and not view.knowledge.me.written_out:
        known[view.knowledge.me.name] = view.knowledge.me.at
    return draw(
        view.setting,
        terrain_url(view.terrain),
        counters=[Counter(name, at, mine=name == view.name) for name, at in known.items() if at],
        trails=[trail] if trail else [],
        marks=[*_marks(view.knowledge), *_finds(view)] if view.knowledge else [],
        label=f"{capital(view.setting.rules.words.world)}, and where everyone is",
    )


def story_map(view: View, events: Sequence[Event]) -> Drawing:
    """The viewer's own day, or as much of it as has happened."""
    own = [event for event in events if not event.public and event.at]
    own = [event for event in own if event.kind is not Kind.POWER]  # whose square is elsewhere
    start = next(event.at for event in own if event.at)
    squares = tuple(e.at for e in own if e.kind is Kind.MOVED and e.at)
    searched = tuple(e.at for e in own if e.kind is Kind.SEARCHED and e.at)
    ends = own[-1].at or start
    wakes = next((event.to for event in events if event.kind is Kind.NIGHT), None)
    met = {event.about for event in own if event.kind is Kind.SECRET}
    landmarks = view.knowledge.landmarks if view.knowledge else ()
    return draw(
        view.setting,
        terrain_url(view.terrain),
        counters=[Counter(view.name or "", wakes or ends, mine=True, taken_from=wakes and ends)],
        trails=[Trail(start, squares, searched)],
        marks=[_landmark(landmark) for landmark in landmarks if landmark.id in met],
        label="Your path",
    )


def trail_of(start: Square, plan: Plan) -> Trail:
    squares = tuple(leg.at for leg in plan.legs if leg.enters)
    return Trail(start, squares, tuple(leg.at for leg in plan.legs if leg.action == Investigate()))


def terrain_url(terrain: str) -> str:
    return reverse("terrain", args=[terrain])


def _marks(knowledge: Knowledge) -> list[Mark]:
    searches = [
        Mark(at, "clue", "You found a clue here") if found else Mark(at, "searched", "Searched")
        for at, found in knowledge.searches.items()
    ]
    leads = [Mark(at, "lead", "Something was hidden here") for at in knowledge.me.leads]
    against = [Mark(each.at, "evidence", each.claim) for each in knowledge.incriminating]
    return [*searches, *leads, *against, *map(_landmark, knowledge.landmarks)]


def _finds(view: View) -> list[Mark]:
    """A murderer who is shown where all the evidence lies needs no second mark for it."""
    me, events = view.knowledge, (event for day in view.days for event in day.events)
    if not (me and me.evidence) or me.incriminating:
        return []
    return [Mark(e.at, "evidence", e.title) for e in events if e.kind is Kind.EVIDENCE and e.at]


def _landmark(landmark: Landmark) -> Mark:
    if landmark.delay:
        return Mark(landmark.at, "roadblock", f"{landmark.title} ({in_steps(landmark.delay)})")
    return Mark(landmark.at, "fork" if landmark.passages else "surprise", landmark.title)
