"""Finds what each outlet has not been told, by comparing its posts with the published days."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from island.locking import locked_game
from island.models import Day, Narration
from island.posts.blocks import Block
from island.viewing import View, view_of
from narrator.outlets import writing
from narrator.outlets.models import Outlet, Post
from theatre.staging import open_if_out

Kind = Post.Kind
Status = Post.Status


def outlets_behind() -> set[int]:
    """Those for which `catch_up` has something to do."""
    return {pk for query in _searches() for pk in query.all()}


@cache
def _searches() -> list[QuerySet[Any, int]]:
    """Built once, since that costs more than running them."""
    news = (_days(Kind.BULLETIN), _days(Kind.VERDICTS), _corrections())
    return [
        *(rows.values_list("to", flat=True) for rows in news),
        *(rows.values_list("outlet", flat=True) for rows in (_to_cancel(), _to_withdraw())),
    ]


def catch_up(outlet: Outlet) -> None:
    """Under the game's lock, so that the rows and the view tell of the same moment."""
    with locked_game(outlet.game) as game:
        if not game.outlets.filter(pk=outlet.pk).exists():
            return
        for scene in game.threads.filter(tells_of__status__in=Day.OUT, hidden=False):
            if scene.is_waiting:  # the theatre's own sweep may come too late for the bulletin
                open_if_out(scene, timezone.now())
        view = view_of(game, None)
        _to_cancel().filter(outlet=outlet).update(status=Status.CANCELLED, note="Rolled back.")
        for post in _to_withdraw().filter(outlet=outlet).select_related("revision__day"):
            assert post.revision
            number = post.revision.day.number
            title, words = f"Day {number}’s withdrawal", writing.withdrawal(number)
            queue(outlet, Kind.WITHDRAWAL, title, words, revision=post.revision)
        for day in game.days.filter(status__in=Day.OUT):
            _catch_up_on(outlet, view, day)


def pass_over(outlet: Outlet, days: Iterable[Day]) -> None:
    """Record that whatever these days have told so far needs no post."""
    for day in days:
        if _owes(outlet, Kind.BULLETIN, day):
            queue(outlet, Kind.BULLETIN, revision_id=day.resolution_id)
        if _owes(outlet, Kind.VERDICTS, day):
            queue(outlet, Kind.VERDICTS, revision_id=day.settlement_id)
        for note in _corrections().filter(to=outlet.pk, day=day):
            queue(outlet, Kind.CORRECTION, revision_id=day.resolution_id, correction=note)


def queue(
    outlet: Outlet, kind: Kind, title: str = "", words: Iterable[Block] = (), **about: Any
) -> None:
    pieces = writing.signed(outlet.game, words)
    status = Status.WAITING if pieces else Status.NEEDLESS
    outlet.posts.create(kind=kind, title=title, pieces=pieces, status=status, **about)


def rolled_back() -> QuerySet[Post]:
    """Posts that tell of results which no longer stand."""
    stands = Day.objects.filter(resolution=OuterRef("revision"), status__in=Day.OUT)
    return Post.objects.filter(~Exists(stands), kind__in=(Kind.BULLETIN, Kind.CORRECTION))


def _catch_up_on(outlet: Outlet, view: View, day: Day) -> None:
    game, shown, name = day.game, view.day(day.number), f"Day {day.number}’s"
    assert shown
    if _owes(outlet, Kind.BULLETIN, day):
        again = outlet.posts.filter(kind=Kind.WITHDRAWAL, revision__day=day).exists()
        words = writing.bulletin(game, view, shown, again=again)
        queue(outlet, Kind.BULLETIN, f"{name} bulletin", words, revision_id=day.resolution_id)
        pass_over(outlet, [day])  # the bulletin has the verdicts and corrections made so far
    for note in _corrections().filter(to=outlet.pk, day=day):
        words = writing.correction(day.number, note.text)
        about = {"revision_id": day.resolution_id, "correction": note}
        queue(outlet, Kind.CORRECTION, f"{name} correction", words, **about)
    if _owes(outlet, Kind.VERDICTS, day):
        words = writing.verdicts(game, view, shown)
        queue(outlet, Kind.VERDICTS, f"{name} verdicts", words, revision_id=day.settlement_id)


def _owes(outlet: Outlet, kind: Kind, day: Day) -> bool:
    return _days(kind).filter(to=outlet.pk, pk=day.pk).exists()


def _days(kind: Kind) -> QuerySet[Any]:
    """A day once for each outlet, `to`, that has no post of this kind for it."""
    stage = "resolution" if kind == Kind.BULLETIN else "settlement"
    told = Post.objects.filter(outlet=OuterRef("to"), kind=kind, revision=OuterRef(stage))
    out = Day.objects.filter(status__in=Day.OUT).exclude(**{stage: None})
    return out.annotate(to=F("game__outlets")).filter(~Exists(told), to__isnull=False)


def _corrections() -> QuerySet[Any]:
    told = Post.objects.filter(outlet=OuterRef("to"), correction=OuterRef("pk"))
    public = Narration.objects.filter(is_correction=True, character=None, day__status__in=Day.OUT)
    return public.annotate(to=F("day__game__outlets")).filter(~Exists(told), to__isnull=False)


def _to_cancel() -> QuerySet[Post]:
    return rolled_back().filter(status=Status.WAITING)


def _to_withdraw() -> QuerySet[Post]:
    """Bulletins that were rolled back after some part of them may have been read."""
    told = Post.objects.filter(
        outlet=OuterRef("outlet"), kind=Kind.WITHDRAWAL, revision=OuterRef("revision")
    )
    read = Q(parts_sent__gt=0) | Q(unsure=True)
    return rolled_back().filter(read, ~Exists(told), kind=Kind.BULLETIN)
