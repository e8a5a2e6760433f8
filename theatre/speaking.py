"""Starting threads and posting in them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from island import store
from island.locking import RefusedError, locked_game
from island.models import Character, Game, Notice
from theatre import victims
from theatre.markup import as_html
from theatre.models import Post, Thread
from theatre.readers import Reader, mark_read, reader_of, threads_for, why_not_post, why_not_speak

POSTS_A_MINUTE = 8
POSTS_A_DAY = 500
THREADS_A_DAY = 12
THREADS_A_GAME = 100
# Each is a job on the narrators' to-do page until they have seen it.
MOST_FLAGGED = 20
# The same words again within this time are taken for a double click or a reload.
REPEAT = timedelta(minutes=1)
# Someone who goes on writing within this time, still unread, is not announced again.
ONE_BREATH = timedelta(minutes=10)


@dataclass(frozen=True, slots=True)
class Speech:
    text: str
    at: datetime
    voicing: str = ""  # the character that a narrator speaks for
    despite_warning: bool = False


def parts_to_voice(game: Game) -> list[str]:
    """Narrators speak for those whom nobody plays on the site."""
    played = game.characters.filter(seats__left_at=None, seats__isnull=False)
    taken = set(played.values_list("name", flat=True))
    setting = store.setting_of(game)
    if setting.victim and victims.player_of(game):
        taken.add(setting.victim)
    return [profile.name for profile in setting.cast if profile.name not in taken]


def post(reader: Reader, thread: Thread, speech: Speech) -> Post:
    html = as_html(speech.text)
    with _as_things_stand(reader) as reader:
        fresh = threads_for(reader).filter(pk=thread.pk).first()
        if fresh is None:
            raise RefusedError("This thread is no longer there.")
        if repeated := _repeated(reader, speech, thread=fresh):
            return repeated
        if refusal := why_not_post(reader, fresh, speech.at):
            raise RefusedError(refusal)
        return _add(reader, fresh, speech, html)


def start_thread(
    reader: Reader, kind: Thread.Kind, title: str, speech: Speech, cast: Sequence[Character] = ()
) -> Post:
    """Only narrators choose a `cast`. A player's private thread has nobody else in it."""
    assert kind != Thread.Kind.SCENE
    html = as_html(speech.text)
    with _as_things_stand(reader) as reader:
        game = reader.game
        repeated = _repeated(reader, speech, thread__title=title, thread__kind=kind, number=1)
        if repeated and (not cast or set(repeated.thread.cast.all()) == set(cast)):
            return repeated
        if refusal := why_not_speak(reader, public=kind in Thread.PUBLIC):
            raise RefusedError(refusal)
        if not reader.narrates:
            cast = list(game.characters.filter(name=reader.name))
            _check_threads(reader, kind, speech.at)
        if kind == Thread.Kind.PRIVATE and not cast:
            raise RefusedError("Private threads are for the game’s characters.")
        thread = game.threads.create(
            kind=kind,
            title=title,
            started_by=reader.user,
            started_at=speech.at,
            touched_at=speech.at,
        )
        thread.cast.set(cast if kind == Thread.Kind.PRIVATE else ())
        return _add(reader, thread, speech, html)


@contextmanager
def _as_things_stand(reader: Reader) -> Iterator[Reader]:
    """Under the game's lock, so that nobody speaks from a seat that they have just lost."""
    if not reader.user:
        raise RefusedError("Sign in to post.")
    with locked_game(reader.game) as game:
        seated = game.characters.filter(seats__user=reader.user, seats__left_at=None)
        name = seated.values_list("name", flat=True).first()
        fresh = reader_of(game, reader.user, name)
        if reader.part and fresh.part != reader.part:
            raise RefusedError(f"You no longer play {reader.part}.")
        yield fresh


def _repeated(reader: Reader, speech: Speech, **where: object) -> Post | None:
    return Post.objects.filter(
        author=reader.user,
        thread__game=reader.game,
        text=speech.text,
        speaker=_voice(reader, speech)[1],
        made_at__gt=speech.at - REPEAT,
        removed_by=None,
        **where,
    ).first()


def _voice(reader: Reader, speech: Speech) -> tuple[Post.Voice, str]:
    if reader.part:
        return Post.Voice.PLAYER, reader.part
    if reader.narrates and speech.voicing:
        return Post.Voice.STAND_IN, speech.voicing
    return Post.Voice.NARRATOR if reader.narrates else Post.Voice.REDSHIRT, str(reader.user)


def _check_threads(reader: Reader, kind: Thread.Kind, now: datetime) -> None:
    own = reader.game.threads.filter(kind=kind, started_by=reader.user)
    for started, most, when in (
        (own, THREADS_A_GAME, "in this game"),
        (own.filter(started_at__gt=now - timedelta(days=1)), THREADS_A_DAY, "in a day"),
    ):
        if started.count() >= most:
            raise RefusedError(
                f"You have started {most} of these {when}, which is the most. Post in one of them."
            )


def _check_posts(reader: Reader, speech: Speech) -> None:
    own = Post.objects.filter(author=reader.user)
    if own.filter(made_at__gt=speech.at - timedelta(days=1)).count() >= POSTS_A_DAY:
        raise RefusedError(f"The most is {POSTS_A_DAY} posts a day. Send this again tomorrow.")
    if own.filter(made_at__gt=speech.at - timedelta(minutes=1)).count() >= POSTS_A_MINUTE:
        raise RefusedError(f"The most is {POSTS_A_MINUTE} posts a minute. Send this again shortly.")
    flagged = own.filter(thread__game=reader.game, thread__hidden=False, flagged=True)
    if speech.despite_warning and flagged.count() >= MOST_FLAGGED:
        raise RefusedError(
            f"{MOST_FLAGGED} of your posts quote a secret and wait for the narrators, which is "
            "the most. Send this without the quotation."
        )


def _add(reader: Reader, thread: Thread, speech: Speech, html: str) -> Post:
    assert reader.user
    if not reader.narrates:
        _check_posts(reader, speech)
    voice, speaker = _voice(reader, speech)
    previous = thread.posts.defer("text", "html").last()
    added = thread.posts.create(
        number=thread.length + 1,
        author=reader.user,
        voice=voice,
        speaker=speaker,
        text=speech.text,
        html=html,
        made_at=speech.at,
        flagged=speech.despite_warning and not reader.narrates,
    )
    if (getattr(thread, "read", None) or 0) >= thread.length:
        mark_read(reader, thread, added.number)
    thread.length, thread.touched_at = added.number, speech.at
    thread.save(update_fields=["length", "touched_at"])
    if not (thread.is_public or thread.hidden or (previous and _goes_on(previous, added))):
        _announce(reader, added)
    return added


def _goes_on(previous: Post, added: Post) -> bool:
    seen = added.thread.bookmarks.filter(read__gte=previous.number).exclude(user=previous.author_id)
    same_breath = (
        previous.speaker == added.speaker and added.made_at < previous.made_at + ONE_BREATH
    )
    return same_breath and not seen.exists()


def _announce(reader: Reader, added: Post) -> None:
    thread = added.thread
    told = {
        "text": f"{added.speaker} has written in “{thread}”.",
        "link": added.get_absolute_url(),
        "made_at": added.made_at,
    }
    for character in thread.cast.exclude(name=added.speaker if reader.name else ""):
        reader.game.notices.create(kind=Notice.Kind.MESSAGE, character=character, **told)
    if reader.narrates and thread.kind == Thread.Kind.REPORT:
        reader.game.notices.create(kind=Notice.Kind.MESSAGE, account=thread.started_by, **told)
    if not (reader.narrates or thread.of_a_circle):
        reader.game.notices.create(kind=Notice.Kind.DESK, **told)
