"""Staging scenes, and what the theatre wants of the narrators."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.db.models import Count, Exists, OuterRef, prefetch_related_objects
from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from island import store
from island.models import Character, Day, Game
from island.rules.scenario import Occasion, PreparedScene, Setting
from island.sliding import game_time
from island.telling.words import listed
from narrator.desk.action import Action, on_offer, perform
from narrator.desk.job import Job, Jobs
from narrator.desk.task import Task, TaskPage
from narrator.desk.victim import victim
from theatre import awards, staging, victims
from theatre.cues import Cue
from theatre.forms import TitleField, cast_field, text_field, warn_of_secrets
from theatre.models import Ballot, Bookmark, Poll, Post, Thread
from theatre.readers import Reader


class SceneAction(Action):
    needs_reason = False

    def __init__(self, task: Task, cue: Cue) -> None:
        self.cue, self.reader = cue, Reader(task.game, task.request.user, None, narrates=True)
        super().__init__(task)

    def prepare(self) -> None:
        cue = self.cue
        self.fields["heading"] = TitleField()
        self.fields["prompt"] = text_field("Prompt, which everyone reads")
        self.fields["cast"] = cast_field(self.reader, "Cast")
        self.initial = {"heading": cue.title, "prompt": cue.prompt, "cast": list(cue.cast)}

    def clean(self) -> None:
        warn_of_secrets(self, self.reader, "heading", "prompt")

    def written(self, data: dict[str, Any]) -> Cue:
        cast = tuple(data["cast"])
        return replace(self.cue, title=data["heading"], prompt=data["prompt"], cast=cast)


class Stage(SceneAction):
    button = "Stage this scene"

    def __init__(self, task: Task, cue: Cue, day: Day | None) -> None:
        self.day, self.title = day, f"Day {day.number}: {cue.title}" if day else cue.title
        self.name = f"stage-{hashlib.sha256(cue.key.encode()).hexdigest()[:12]}"
        if cue.prepared and day:  # several companies may be offered the same one
            self.title += f" ({listed(cue.cast)})"
        waits = day and day.status not in Day.OUT
        opens = "It opens with the day’s results." if waits else "It opens at once."
        self.explanation = f"{cue.aside}. {opens}" if cue.aside else opens
        super().__init__(task, cue)

    def act(self, data: dict[str, Any]) -> str:
        task, cue = self.task, self.written(data)
        staging.stage(task.game, cue, self.day, task.request.user, timezone.now())
        return f"Staged “{cue.title}”."


class StageAnother(Stage):
    def __init__(self, task: Task) -> None:
        super().__init__(task, Cue("", "", "", ()), None)
        self.title, self.explanation = "A scene of your own", ""

    def prepare(self) -> None:
        super().prepare()
        self.fields["day"] = forms.ModelChoiceField(
            self.task.game.days.filter(status__in=Day.UNDER_WAY),
            label="Open it with the results of",
            empty_label="No day: open it at once",
            to_field_name="number",
            required=False,
        )

    def act(self, data: dict[str, Any]) -> str:
        self.day = data["day"]
        return super().act(data)


class Restage(SceneAction):
    name, button = "restage", "Save the scene"

    def __init__(self, task: Task, scene: Thread) -> None:
        self.scene, self.title = scene, f"Change “{scene}”"
        cast = tuple(scene.cast.values_list("name", flat=True))
        super().__init__(task, Cue(scene.cue, scene.title, scene.prompt, cast))

    def act(self, data: dict[str, Any]) -> str:
        staging.restage(self.scene, self.written(data), timezone.now())
        return f"Changed the scene “{data['heading']}”."


class CloseVote(Action):
    name, title, button = "close-vote", "Close the vote for Best Actor early", "Close the vote"
    explanation = "The ballots are counted and the winner is announced. This cannot be undone."

    def is_offered(self) -> bool:
        poll = awards.poll_of(self.task.game)
        return bool(poll and not poll.announced)

    def clean(self) -> None:
        if not self.is_offered():
            raise forms.ValidationError("No vote is open.")

    def act(self, data: dict[str, Any]) -> str:
        awards.close_poll(self.task.game, timezone.now())
        return "Closed the vote for Best Actor."


class EnterBallot(Action):
    name, title, button = "ballot", "Enter a ballot for Best Actor", "Enter the ballot"
    explanation = "For someone who plays by message. A second one from them replaces the first."
    needs_reason = False

    def prepare(self) -> None:
        game = self.task.game
        voters = game.characters.exclude(forum_player="")
        entered = Ballot.objects.filter(poll__game=game).values_list("character", flat=True)
        self.voters = {who.name: who for who in voters}
        labels = [
            (who.name, f"{who.forum_player} ({who}){', who has voted' * (who.pk in entered)}")
            for who in voters
        ]
        nominees = [(profile.name, profile.name) for profile in store.setting_of(game).cast]
        self.fields["voter"] = forms.ChoiceField(label="From", choices=[("", "Choose…"), *labels])
        self.fields["names"] = forms.ChoiceField(label="For", choices=[("", "Choose…"), *nominees])

    def is_offered(self) -> bool:
        poll = awards.poll_of(self.task.game)
        return bool(self.voters and poll and not poll.announced)

    def act(self, data: dict[str, Any]) -> str:
        voter = self.voters[data["voter"]]
        awards.enter_ballot(voter, data["names"], timezone.now())
        return f"Entered the ballot of {voter.forum_player} ({voter}), for {data['names']}."


def scenes(task: Task) -> HttpResponse:
    game, request, now = task.game, task.request, timezone.now()
    staged = list(
        game.threads.filter(kind=Thread.Kind.SCENE)
        .select_related("tells_of", "closes_with")
        .prefetch_related("cast")
    )
    changing = [Restage(task, each) for each in staged if each.key == request.GET.get("scene")]
    suggested = [Stage(task, cue, day) for day, cue in staging.suggestions(game)]
    ballot = EnterBallot(task)
    actions = [*changing, ballot, *suggested, StageAnother(task), CloseVote(task)]
    return perform(task, actions, then=request.path) or task.render(
        "desk/scenes.html",
        "Scenes",
        actions=on_offer(actions),
        unfolded=bool(changing) or ballot.is_offered(),
        scenes=[(scene, scene.is_open(now)) for scene in staged],
        prepared=_prepared(game, staged),
        victim=store.setting_of(game).victim,
        victims_player=victims.player_of(game),
        gone=request.method == "POST" and not any(action.is_bound for action in actions),
    )


def _prepared(game: Game, staged: Sequence[Thread]) -> list[tuple[PreparedScene, str, bool]]:
    """Each of the scenario's scenes, with when it is for, and whether it has been staged."""
    if game.status == Game.Status.CASTING:
        return []
    scenario, played = store.scenario_of(game), {s.prepared for s in staged if not s.hidden}
    return [
        (scene, _occasion(scenario.setting, scene), number in played)
        for number, scene in enumerate(scenario.scenes)
    ]


def _occasion(setting: Setting, scene: PreparedScene) -> str:
    return {
        Occasion.MURDER: "When the game starts",
        Occasion.MEETING: f"A meeting at {scene.at and setting.describe(scene.at)}",
        Occasion.WRITE_OUT: f"When {scene.who or 'anyone'} is written out",
        Occasion.UNMASKED: f"If {scene.who or 'the murderer'} is unmasked",
        Occasion.ESCAPE: f"If {scene.who or 'the murderer'} gets away",
    }[scene.occasion]


PAGES: dict[str, TaskPage] = {"scenes": scenes, "victim": victim}


def tabs(game: Game) -> dict[str, str]:
    if game.status != Game.Status.CASTING:
        return {"scenes": "Scenes"}
    return {"victim": "The victim"} if store.setting_of(game).victim else {}


def jobs(games: Sequence[Game]) -> Jobs:
    playing = [game for game in games if game.status == Game.Status.PLAYING]
    prefetch_related_objects(playing, "days", "characters", "threads")
    for game in playing:
        if count := len(staging.suggestions(game)):
            page = reverse("admin:island_game_scenes", args=[game.pk])
            yield game.pk, Job(f"Scenes that you could stage: {count}.", "Choose scenes", page)
    flagged = Post.objects.filter(thread__game__in=games, thread__hidden=False, flagged=True)
    for post in flagged.select_related("thread__game"):
        text = f"{post.speaker} was warned of quoting a secret, and posted anyway."
        yield post.thread.game_id, Job(text, "Read the post", post.get_absolute_url(), urgent=True)
    yield from _unread(games)
    polls = Poll.objects.filter(game__in=games, announced=False).select_related("game")
    by_message = Character.objects.filter(game=OuterRef("game")).exclude(forum_player="")
    for poll in polls.annotate(cast=Count("ballots"), by_message=Exists(by_message)):
        closes = game_time(poll.game, poll.closes_at)
        text = f"Voting for Best Actor closes {closes}. Ballots so far: {poll.cast}."
        yield poll.game_id, Job(text, "Vote", reverse("ballot", args=[poll.game.slug]))
        if poll.by_message:
            page = reverse("admin:island_game_scenes", args=[poll.game_id])
            yield poll.game_id, Job("Ballots may come by message.", "Enter a ballot", page)


def _unread(games: Sequence[Game]) -> Jobs:
    """A private thread wants the narrators until one of them has read to its end."""
    read = Bookmark.objects.filter(
        thread=OuterRef("pk"), user__narrated_games=OuterRef("game"), read__gte=OuterRef("length")
    )
    threads = Thread.objects.filter(~Exists(read), game__in=games, hidden=False, length__gt=0)
    for thread in threads.exclude(kind__in=Thread.PUBLIC).select_related("game"):
        is_report = thread.kind == Thread.Kind.REPORT
        text = f"{'A report' if is_report else 'A private thread'} has something new: “{thread}”."
        yield thread.game_id, Job(text, "Read it", thread.url_of(thread.length), urgent=is_report)
