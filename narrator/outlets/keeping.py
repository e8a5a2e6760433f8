"""What narrators do to outlets. The caller holds the game's lock, and nothing here sends."""

from island.locking import RefusedError
from island.models import Day
from narrator.outlets import writing
from narrator.outlets.models import Outlet, Post
from narrator.outlets.queueing import pass_over, queue

MOST_IN_A_GAME = 5


def add(outlet: Outlet, *, with_latest: bool) -> None:
    """Days that are already out are not posted, except the latest `with_latest`."""
    if outlet.game.outlets.count() >= MOST_IN_A_GAME:
        raise RefusedError(f"A game can post to at most {MOST_IN_A_GAME} places.")
    _refuse_twice(outlet)
    forum = "".join(outlet.address.rpartition("/t/")[:2])
    same_user = Outlet.objects.filter(address__startswith=forum, username__iexact=outlet.username)
    outlet.is_new_user = same_user.filter(is_new_user=True).exists()  # its links count forum-wide
    outlet.save()
    out = list(outlet.game.days.filter(status__in=Day.OUT))
    pass_over(outlet, out[:-1] if with_latest else out)


def change(outlet: Outlet, settings: dict[str, object]) -> None:
    """Waiting posts are kept. One that was half sent starts again if it now goes elsewhere."""
    if settings["address"] != outlet.address:
        waiting = outlet.posts.filter(status=Post.Status.WAITING)
        waiting.update(pieces_sent=0, parts_sent=0, upload="", unsure=False)
        settings = settings | {"quiet_until": None}
    for field, value in settings.items():
        setattr(outlet, field, value)
    _refuse_twice(outlet)
    outlet.save(update_fields=list(settings))
    retry(outlet)


def test(outlet: Outlet) -> None:
    tests = outlet.posts.filter(kind=Post.Kind.TEST)
    if tests.filter(status=Post.Status.WAITING).exists():
        raise RefusedError("A test post is already waiting to go.")
    number = tests.count() + 1
    queue(outlet, Post.Kind.TEST, f"Test post {number}", writing.trial(number))


def retry(outlet: Outlet) -> None:
    """Forums delete uploads that no post has used, so a map that has waited is sent afresh."""
    if outlet.stopped:
        outlet.posts.filter(status=Post.Status.WAITING, unsure=False).update(upload="")
    Outlet.objects.filter(pk=outlet.pk).update(
        stopped=False, failures=0, last_error="", retry_at=None
    )


def give_up(post: Post) -> None:
    waiting = post.outlet.posts.filter(status=Post.Status.WAITING)
    was_next = waiting.first() == post
    if not waiting.filter(pk=post.pk).update(status=Post.Status.CANCELLED, note="By a narrator."):
        raise RefusedError("That post is no longer waiting.")
    if was_next:
        retry(post.outlet)


def _refuse_twice(outlet: Outlet) -> None:
    if outlet.game.outlets.filter(address=outlet.address).exclude(pk=outlet.pk).exists():
        raise RefusedError("This game already posts there.")
