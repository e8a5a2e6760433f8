"""Putting scenes on: those that narrators choose, and those that the rules call for."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta

from island import store
from island.casting import Account
from island.locking import RefusedError, locked_day, locked_game
from island.models import Character, Day, Game, Notice
from island.rules.scenario import PreparedScene
from island.telling.words import listed
from itineraries.deciding import DOUBLE_CLICK
from itineraries.models import Prompt
from theatre import cues, victims
from theatre.cues import LONGEST_TITLE as LONGEST_TITLE
from theatre.cues import Cue
from theatre.markup import as_html, as_words, literal
from theatre.models import Curtain, Thread

CALL = "You are wanted on the closed set, for “{}”."


def a_working_day_from(game: Game, moment: datetime) -> datetime:
    return game.calendar.after(moment, game.pace / 3)


def cues_of(day: Day, scenes: Sequence[PreparedScene] | None = None) -> list[Cue]:
    if not day.resolution_id:
        return []
    scenario, outcome = store.scenario_of(day.game), store.outcome_of(day.resolution_id)
    scenes = scenario.scenes if scenes is None else scenes
    return cues.of_a_day(scenario.setting, day.number, outcome, scenes)


def unplayed(game: Game) -> list[PreparedScene]:
    """The scenario's scenes that have not been staged. A meeting is played once in a game."""
    if not (scenes := store.scenario_of(game).scenes):
        return []
    played = {thread.prepared for thread in game.threads.all() if not thread.hidden}
    return [scene for number, scene in enumerate(scenes) if number not in played]


def suggestions(game: Game) -> list[tuple[Day | None, Cue]]:
    """Those not yet staged that have a person in them, with the day that each tells of."""
    days = list(game.days.all())
    found: list[tuple[Day | None, Cue]] = []
    if days and days[0].status not in (Day.Status.SETTLED, Day.Status.UNPLAYED):
        found.append((None, cues.opening(store.setting_of(game), unplayed(game))))
    for day in days:
        if day.status in (Day.Status.REVIEW, Day.Status.PUBLISHED):
            found += [(day, cue) for cue in cues_of(day, unplayed(game))]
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


def murder_due(game: Game) -> list[Cue]:
    """If the scenario has a scene for it. One that narrators have hidden does not come back."""
    scenario = store.scenario_of(game)
    cue = cues.opening(scenario.setting, scenario.scenes)
    return [cue] if cue.prepared and not game.threads.filter(cue=cue.key).exists() else []


def stage_the_murder(game: Game, now: datetime) -> None:
    with locked_game(game) as game:
        for cue in murder_due(game):
            _raise_curtain(_scene(game, cue, now), game.days.first(), now)


def meetings_due(day: Day) -> list[Cue]:
    """With no narrator to choose, only the bulletin may decide which scenes are played."""
    game = day.game
    if day.status != Day.Status.PUBLISHED or not day.resolution_id:
        return []
    setting, events = store.setting_of(game), store.outcome_of(day.resolution_id).events
    return [
        cue
        for cue in cues.of_a_bulletin(setting, day.number, events, unplayed(game))
        if not game.threads.filter(cue=cue.key).exists()
        and game.characters.filter(name__in=cue.cast, computer=False).exists()
    ]


def stage_meetings(day: Day, now: datetime) -> None:
    with locked_day(day) as day:
        for cue in meetings_due(day):
            open_if_out(_scene(day.game, cue, now, tells_of=day), now)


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
        scene.notices.filter(account=None).exclude(character__in=cast).update(withdrawn=True)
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
            scenario, events = (
                store.scenario_of(day.game),
                store.outcome_of(day.settlement_id).events,
            )
            for cue in cues.of_verdicts(events, scenario.setting, scenario.scenes):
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
        prepared=store.scenario_of(game).scenes.index(cue.prepared) if cue.prepared else None,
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
    if player := victims.player_of(game):
        _notify(scene, now, account=player)


def _call(scene: Thread, cast: Iterable[Character], now: datetime) -> None:
    for character in cast:
        _notify(scene, now, character=character)


def _notify(scene: Thread, now: datetime, **whom: object) -> None:
    scene.game.notices.create(
        kind=Notice.Kind.SCENE,
        day=scene.tells_of,  # so that a rollback takes it back
        text=CALL.format(scene),
        link=scene.get_absolute_url(),
        made_at=now,
        **whom,
    )
