"""A game's forum, and the pages that have all of its posts, whether or not they were sent."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.http import Http404, HttpResponse

from island.models import Character, Game
from island.posts import private
from island.posts.blocks import Block
from island.posts.formats import FORMATS
from island.posts.forums import FORUMS, OTHER, Forum
from island.posts.splitting import LEAST_ROOM
from island.viewing import knowledge_of_each, view_of
from narrator.desk import texts
from narrator.desk.action import Action
from narrator.desk.models import ForumChoice, Sent
from narrator.desk.task import Task
from narrator.outlets import writing

_REMEMBERED = "forum_format"


@dataclass(frozen=True, slots=True)
class Letter:
    character: Character
    post: str
    urgent: bool = False
    parts: Sequence[str] = ()


def forum_of(game: Game) -> Forum:
    named = ForumChoice.objects.filter(game=game).first()
    return named.forum if named else FORUMS[OTHER]


def is_named(game: Game) -> bool:
    return ForumChoice.objects.filter(game=game).exists()


def parts_for(game: Game, post: Iterable[Block], *, private: bool = True) -> list[str]:
    """Some blocks in the markup of the game's forum, in as many parts as it needs."""
    return forum_of(game).parts(post, private=private)


def _limit_field(label: str, help_text: str) -> forms.Field:
    return forms.IntegerField(
        label=label, help_text=help_text, required=False, min_value=LEAST_ROOM, max_value=10**6
    )


class NameForum(Action):
    name, title, button = "forum", "Which forum is it?", "Save the forum"
    explanation = "Every post is then written in its markup, and split to its limits."
    needs_reason = False
    kind = forms.ChoiceField(
        label="Forum", choices=[("", "Choose…"), *((k, v.label) for k, v in FORUMS.items())]
    )
    format = forms.ChoiceField(
        label="Format",
        required=False,
        choices=[("", "As usual there"), *((k, v.label) for k, v in FORMATS.items())],
    )
    longest_post = _limit_field("Characters in a post", "Leave it empty for the usual limit.")
    longest_message = _limit_field("Characters in a private message", "If that is another number.")

    def prepare(self) -> None:
        self.terms = list(self.fields)
        self.initial = dict(ForumChoice.objects.filter(game=self.task.game).values().first() or {})

    def clean(self) -> None:
        if self.cleaned_data.get("kind") == OTHER:
            for name in ("format", "longest_post"):
                if name not in self.errors and not self.cleaned_data[name]:
                    self.add_error(name, "Another forum needs this.")

    def act(self, data: dict[str, Any]) -> str:
        game, before = self.task.game, forum_of(self.task.game)
        terms = {name: data[name] for name in self.terms}
        forum = ForumChoice.objects.update_or_create(game=game, defaults=terms)[0].forum
        if forum != before:  # what is half sent was cut for the old one
            Sent.objects.filter(game=game, is_whole=False).delete()
        return f"Posts are now written for: {forum}."


def day_posts(task: Task) -> HttpResponse:
    game, day, forum, view = task.game, task.day, _forum(task), view_of(task.game, None)
    shown = view.day(day.number)
    readers = _readers(game) if shown and shown.phase != "scheduled" else []
    waited_for = set(day.prompts.filter(answered_at=None).values_list("asked", flat=True))
    bulletin = writing.bulletin(game, view, shown) if shown and shown.is_out else ()
    return task.render(
        "desk/forum_day.html",
        f"Day {day.number} for the forum",
        **_formats(task, forum),
        shown=shown,
        bulletin=forum.parts(bulletin, private=False),
        letters=[
            _letter(forum, who, texts.day_in_full(game, who, day.number), who.pk in waited_for)
            for who in readers
        ],
    )


def bulletin_picture(task: Task) -> HttpResponse:
    """With `?empty`, the island with nobody on it, which players need before the first bulletin."""
    view = view_of(task.game, None)
    day = view.day(task.day.number)
    empty = "empty" in task.request.GET
    if not (empty or (day and day.is_out)):
        raise Http404
    drawn = writing.map_of(task.game, view, None if empty else day)
    named = {"Content-Disposition": f'inline; filename="{drawn.name}"'}
    return HttpResponse(drawn.png, content_type="image/png", headers=named)


def dossier_posts(task: Task) -> HttpResponse:
    game, forum, view = task.game, _forum(task), view_of(task.game, None)
    cast = knowledge_of_each(game, _readers(game) if view.days else [])
    return task.render(
        "desk/forum_dossiers.html",
        "Dossiers for the forum",
        **_formats(task, forum),
        opening=forum.parts(texts.opening(game, view) if view.days else (), private=False),
        first_day=game.days.first(),
        letters=[_letter(forum, who, private.dossier_post(me)) for who, me in cast.items()],
    )


def _forum(task: Task) -> Forum:
    """Until a game names its forum, the format that this narrator last asked for is remembered."""
    session, forum = task.request.session, forum_of(task.game)
    if (asked := task.request.GET.get("format", "")) in FORMATS:
        session[_REMEMBERED] = asked
    elif is_named(task.game):
        return forum
    return replace(forum, format=session.get(_REMEMBERED, forum.format))


def _formats(task: Task, forum: Forum) -> dict[str, Any]:
    return {"formats": FORMATS, "forum": forum, "is_named": is_named(task.game)}


def _readers(game: Game) -> list[Character]:
    return sorted(game.characters.filter(computer=False), key=lambda c: not c.forum_player)


def _letter(forum: Forum, who: Character, post: Iterable[Block], urgent: bool = False) -> Letter:
    parts = forum.parts(post, private=True)
    return Letter(who, "\n\n".join(parts), urgent, parts)
