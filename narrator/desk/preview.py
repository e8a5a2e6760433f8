"""What a narrator's change would do. It is really made, looked at, and rolled back."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from django.db import transaction

from island import store
from island.locking import locked_game
from island.models import Day, Game, Narration, Notice, Ruling
from island.rules.events import seen_by
from island.rules.scenario import Setting
from island.rules.world import Castaway
from island.telling.backstage import tell_prompt
from island.telling.story import tell_story
from island.telling.words import danger_name, item_name, obstacle_name
from island.viewing import knowledge_of_each
from itineraries.models import Prompt
from itineraries.prompts import question_of
from itineraries.rehearsal import dry_hearing, outcome_ahead
from itineraries.unheard import unheard_on
from narrator.desk.cautions import cautions

EVERYONE = "Everyone"

Lines = Mapping[str, list[str]]  # by whom they concern
Change = tuple[str, list[str], list[str]]  # whose it is, the lines that go, and those that come


@dataclass(frozen=True, slots=True)
class Preview:
    changes: list[Change]
    seen_by: list[str]  # those whose pages change at once
    told: list[str]
    cautions: list[str]


@dataclass(frozen=True, slots=True)
class _Picture:
    lines: Lines
    pages: Mapping[str, object]  # for each person, all that a change could show them
    cautions: list[str]


def preview(game: Game, change: Callable[[], object]) -> Preview:
    with locked_game(game) as game:
        before, latest = _picture(game), game.notices.values_list("pk", flat=True).first()
        change()
        after = _picture(game)
        notices = game.notices.filter(pk__gt=latest or 0).exclude(kind=Notice.Kind.DESK).reverse()
        told = [f"{each.character or EVERYONE} is told: {each.text}" for each in notices]
        transaction.set_rollback(True)
    return Preview(
        differences(before.lines, after.lines),
        [name for name, pages in after.pages.items() if pages != before.pages[name]],
        told,
        [caution for caution in after.cautions if caution not in before.cautions],
    )


def differences(before: Lines, after: Lines) -> list[Change]:
    both = ((name, before.get(name, []), after.get(name, [])) for name in {**before, **after})
    return [
        (name, [line for line in old if line not in new], [line for line in new if line not in old])
        for name, old, new in both
        if set(old) != set(new)
    ]


def _picture(game: Game) -> _Picture:
    days = list(game.days.filter(status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED)))
    people = knowledge_of_each(game, game.characters.filter(computer=False))
    shown: defaultdict[str, list[str]] = defaultdict(list)
    lines: defaultdict[str, list[str]] = defaultdict(list)
    for each in (each for day in days for each in unheard_on(day)):
        shown[each.who].append(f"Their {each.sort}: {each.words}")
    for prompt in Prompt.objects.filter(day__in=days, answered_at=None):
        for who in prompt.asked.all():
            shown[who.name].append(tell_prompt(question_of(prompt)))
    for who in people:
        lines[who.name] += shown[who.name]
    for note in Narration.objects.filter(day__game=game).select_related("day", "character"):
        reader, line = str(note.character or EVERYONE), f"Day {note.day.number}’s words: {note}"
        lines[reader].append(line)
        shown[reader] += [line] * (note.day.status in Day.OUT)
    for ruling in Ruling.objects.filter(day__game=game, day__status=Day.Status.SCHEDULED):
        words = f"A ruling that waits for day {ruling.day.number}: {ruling.kind} {ruling.value}"
        lines[ruling.character.name].append(words)
    for name, line in (each for day in days for each in _outcome(day)):
        lines[name].append(line)
    pages = {who.name: (me, shown[who.name], shown[EVERYONE]) for who, me in people.items()}
    return _Picture(lines, pages, [caution for day in days for caution in cautions(day)])


def _outcome(day: Day) -> Iterator[tuple[str, str]]:
    setting = store.setting_of(day.game)
    outcome = None if day.failures else outcome_ahead(day)
    events = outcome.events if outcome else dry_hearing(day) if day.status in Day.OUT else ()
    for name in setting.suspects:
        for beat in tell_story(setting, name, seen_by(events, name)):
            yield name, beat.headline
        if outcome:
            yield from ((name, line) for line in _holdings(setting, outcome.world.cast[name]))


def _holdings(setting: Setting, castaway: Castaway) -> Iterator[str]:
    """What a ruling can change without a line in anyone's story."""
    allowed = castaway.exemptions
    yield from (f"Holds the clue that clears {name}." for name in castaway.clues)
    yield from (
        f"Has {item_name(item, setting)} × {n}." for item, n in Counter(castaway.stuff).items()
    )
    yield from (f"Is immune from {danger_name(fate, setting)}." for fate in allowed.immune)
    yield from (f"Ignores the {obstacle_name(rule, setting)} rule." for rule in allowed.ignored)
    if allowed.extra_steps:
        yield f"Extra steps each day: {allowed.extra_steps}."
