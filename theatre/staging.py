"""Putting scenes on: those that narrators choose, and those that the rules call for."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from island import store
from island.casting import Account
from island.locking import RefusedError, locked_day, locked_game
from island.models import Character, Day, Game, Notice
from island.telling.words import listed
from itineraries.deciding import DOUBLE_CLICK
from itineraries.models import Prompt
from theatre import cues
from theatre.cues import Cue
from theatre.markup import as_html, as_words, literal
from theatre.models import Curtain, Thread

LONGEST_TITLE = 200
CALL = "You are wanted on the closed set, for “{}”."


def a_working_day_from(game: Game, moment: datetime) -> datetime:
    return game.calendar.after(moment, game.pace / 3)


def cues_of(day: Day) -> list[Cue]:
    if not day.resolution_id:
        return []
    return cues.of_a_day(
        store.setting_of(day.game), day.number, store.outcome_of(day.resolution_id)
    )


def suggestions(game: Game) -> list[tuple[Day | None, Cue]]:
    """Those not yet staged that have a person in them, with the day that each tells of."""
    days = list(game.days.all())
    found: list[tuple[Day | None, Cue]] = []
    if days and days[0].status != Day.Status.SETTLED:
        found.append((None, cues.opening(store.setting_of(game))))
    for day in days:
        if day.status in (Day.Status.REVIEW, Day.Status.PUBLISHED):
            found += [(day, cue) for cue in cues_of(day)]
    if not found:
        return []
    staged = {thread.cue for thread in game.threads.all() if not thread.hidden}
    people = {who.name for who in game.characters.all() if not who.computer}
    return [(day, cue) for day, cue in found if cue.key not in staged and people & set(cue.cast)]


def stage(game: Game, cue: Cue, day: Day | None, narrator: Account, now: datetime) -> Thread:
    """A scene that tells of a `day` opens with its results. Any other opens now."""
    with locked_game(game) as game:
        if game.status == Game.Status.CASTING:
            raise RefusedError("Scenes can be staged once the game has started.")
        twin = {"title": cue.title, "prompt": cue.prompt, "started_at__gt": now - DOUBLE_CLICK}
        same = {"cue": cue.key} if cue.key else twin
        if game.threads.filter(kind=Thread.Kind.SCENE, hidden=False, **same).exists():
            raise RefusedError("That scene has already been staged.")
        scene = _scene(game, cue, now, started_by=narrator, tells_of=day)
        if day is None:
            current = game.days.filter(status__in=(*Day.UNDER_WAY, Day.Status.PUBLISHED)).first()
            _raise_curtain(scene, current, now)
        else:
            open_if_out(scene, now)
        return scene


def restage(scene: Thread, cue: Cue, now: datetime) -> None:
    """Change a scene's title, prompt and cast. Those who join an open one are told."""
    with locked_game(scene.game) as game:
        scene = game.threads.get(pk=scene.pk)
        scene.title = cue.title
        game.threads.filter(pk=scene.pk).update(title=cue.title, **_prompt(cue))
        cast = game.characters.filter(name__in=cue.cast)
        if scene.is_open(now):
            _call(scene, cast.exclude(threads=scene), now)
        scene.cast.set(cast)
        scene.notices.exclude(character__in=cast).update(withdrawn=True)
        scene.notices.update(text=CALL.format(scene))


def open_if_out(scene: Thread, now: datetime, *, confirmed: bool = False) -> None:
    """If the day was resolved again and may no longer bear the scene out, that is hidden."""
    with locked_game(scene.game) as game:
        scene = game.threads.get(pk=scene.pk)
        day = scene.tells_of
        if not day or day.status not in Day.OUT or scene.hidden or not scene.is_waiting:
            return
        confirmed |= scene.cue in {cue.key for cue in cues_of(day)}
        if not confirmed and (scene.cue or scene.revision_id):
            scene.hidden = True
            scene.save(update_fields=["hidden"])
            text = f"The scene “{scene}” is hidden, since day {day.number} has changed under it."
            link = scene.get_absolute_url()
            game.notices.create(kind=Notice.Kind.DESK, text=text, link=link, made_at=now)
        else:
            if not scene.revision_id:  # their times would tell when the day was resolved
                scene.posts.update(made_at=now)
            scene.revision_id = day.resolution_id
            _raise_curtain(scene, day, now)


def move_deadlines(game: Game, since: datetime, by: timedelta, **_: object) -> None:
    """After a pause. Scenes that close with a day have moved with it."""
    for scene in game.threads.filter(closes_at__gt=since):
        assert scene.closes_at
        scene.closes_at = game.calendar.after(scene.closes_at, by)
        scene.save(update_fields=["closes_at"])


def announce_verdicts(day: Day, now: datetime) -> None:
    """Each has its own scene, open for a working day (K2). Narrators can rewrite the prompt."""
    with locked_day(day) as day:
        if day.settlement_id and Curtain.objects.get_or_create(day=day)[1]:
            for cue in cues.of_verdicts(store.outcome_of(day.settlement_id).events):
                _raise_curtain(_scene(day.game, cue, now), None, now)


def open_circle(prompt: Prompt, now: datetime) -> None:
    """Somewhere for a circle of tails to talk, until it has decided (T5)."""
    with locked_day(prompt.day) as day:
        if day.prompts.filter(pk=prompt.pk, thread=None).exists():
            members = list(prompt.asked.all())
            thread = day.game.threads.create(
                kind=Thread.Kind.PRIVATE,
                title=f"A circle of tails on day {day.number}",
                prompt=(
                    f"{literal(listed([member.name for member in members]))} may talk here, "
                    "to agree on a joint route and for nothing else."
                ),
                circle=prompt,
                of_a_circle=True,
                started_at=now,
                touched_at=now,
            )
            thread.cast.set(members)


def _scene(game: Game, cue: Cue, now: datetime, **more: object) -> Thread:
    scene = game.threads.create(
        kind=Thread.Kind.SCENE,
        cue=cue.key,
        title=cue.title[:LONGEST_TITLE],
        started_at=now,
        touched_at=now,
        **_prompt(cue),
        **more,
    )
    scene.cast.set(game.characters.filter(name__in=cue.cast))
    return scene


def _prompt(cue: Cue) -> dict[str, str]:
    text = cue.prompt
    return {"prompt": text, "prompt_html": as_html(text), "prompt_words": as_words(text)}


def _raise_curtain(scene: Thread, day: Day | None, now: datetime) -> None:
    """It closes with the day's cycle (K1), unless that would leave its cast too little time."""
    game = scene.game
    if day and day.status != Day.Status.SETTLED and day.closes_at >= game.calendar.warned_from(now):
        scene.closes_with, scene.closes_at = day, None
    else:
        scene.closes_with, scene.closes_at = None, a_working_day_from(game, now)
    scene.started_at = scene.touched_at = now  # or its time would tell when the day was resolved
    scene.save()
    _call(scene, scene.cast.all(), now)


def _call(scene: Thread, cast: Iterable[Character], now: datetime) -> None:
    for character in cast:
        scene.game.notices.create(
            kind=Notice.Kind.SCENE,
            character=character,
            day=scene.tells_of,  # so that a rollback takes it back
            text=CALL.format(scene),
            link=scene.get_absolute_url(),
            made_at=now,
        )
