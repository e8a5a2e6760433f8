"""The queue of messages to send. It follows from the game, less what is recorded as sent."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import prefetch_related_objects

from island.casting import Account
from island.locking import RefusedError, locked_game
from island.models import Character, Game
from island.telling.words import listed
from narrator.desk import forum, texts, topics
from narrator.desk.models import ForumChoice, Sent
from narrator.desk.topics import Kind, Topic


@dataclass(frozen=True, slots=True)
class Slip:
    """One message in the queue, not yet worded. With no character, it is for the game's thread."""

    game: Game
    character: Character | None
    topics: tuple[Topic, ...]
    replaces: frozenset[str] = frozenset()  # the keys that were sent in another version
    begun: Sent | None = None

    @property
    def forum_player(self) -> str:
        return self.character.forum_player if self.character else ""

    @property
    def is_urgent(self) -> bool:
        return any(topic.kind in (Kind.FORK, Kind.CIRCLE) for topic in self.topics)

    @property
    def subject(self) -> str:
        return listed(list(dict.fromkeys(each.label for each in topics.distinct(self.topics))))

    @property
    def versions(self) -> dict[str, str]:
        return {topic.key: topic.version for topic in self.topics}


@dataclass(frozen=True, slots=True)
class Part:
    """The next thing to paste for a slip."""

    slip: Slip
    parts: Sequence[str]
    number: int

    @property
    def text(self) -> str:
        return self.parts[self.number - 1]

    @property
    def token(self) -> str:
        """Names these words for this person, so that a stale page cannot record any others."""
        slip = self.slip
        return topics.digest(str(slip.character), slip.forum_player, self.number, self.parts)


def queue_of(game: Game, now: datetime) -> list[Slip]:
    return queues_of([Game.objects.get(pk=game.pk)], now).get(game.pk, [])


def queues_of(games: Sequence[Game], now: datetime) -> dict[int, list[Slip]]:
    """By game, with forks and circles first. A game that has no forum is left out."""
    prefetch_related_objects(games, "days", "characters")
    named = set(ForumChoice.objects.filter(game__in=games).values_list("game", flat=True))
    carried = [
        game
        for game in games
        if (game.pk in named or _by_message(game)) and not topics.is_old_news(game, now)
    ]
    history = defaultdict(list)
    for sent in Sent.objects.filter(game__in=carried).defer("parts"):
        history[sent.game_id, sent.character_id, sent.forum_player.casefold()].append(sent)
    queues = {}
    for facts in topics.facts_of(carried, now):
        game, slips = facts.game, list[Slip]()
        for who in [None, *_by_message(game)]:
            had = history[
                game.pk, who.pk if who else None, who.forum_player.casefold() if who else ""
            ]
            since = had[0].sent_at if had else None
            due = (
                topics.for_a_player(facts, who, since)
                if who
                else topics.for_the_thread(facts, since)
            )
            slips += _slips(game, who, due, had)
        queues[game.pk] = sorted(slips, key=lambda slip: (not slip.is_urgent, not slip.begun))
    return queues


def next_part(slip: Slip) -> Part:
    """A message that is begun keeps its words, so that its parts fit together."""
    if slip.begun:
        return Part(slip, slip.begun.parts, slip.begun.parts_sent + 1)
    post = texts.message(slip.game, slip.character, slip.topics, slip.replaces)
    return Part(slip, forum.parts_for(slip.game, post, private=bool(slip.character)), 1)


def mark_sent(game: Game, to: str, token: str, narrator: Account, now: datetime) -> Sent:
    """Record the next part for the character called `to`, or with "", for the thread."""
    with locked_game(game) as game:
        own = (slip for slip in queue_of(game, now) if str(slip.character or "") == to)
        part = next((part for part in map(next_part, own) if part.token == token), None)
        if part is None:
            raise RefusedError("That message has changed, or has been sent already.")
        sent = part.slip.begun or _record(part.slip, part.parts)
        sent.parts_sent, sent.is_whole = part.number, part.number == len(part.parts)
        sent.sent_by, sent.sent_at = narrator, now
        sent.save()
        return sent


def pass_over(slips: Iterable[Slip], narrator: Account, now: datetime) -> None:
    """Take messages off the queue unsent. The caller holds the game's lock."""
    for slip in slips:
        sent = slip.begun or _record(slip, [])
        sent.is_whole, sent.sent_by, sent.sent_at = True, narrator, now
        sent.save()


def put_back(game: Game, key: str, from_part: int = 1) -> Sent:
    """Forget that this part and any later ones were sent. What is still due returns."""
    with locked_game(game):
        sent = Sent.objects.filter(game=game, key=key).first()
        if sent is None:
            raise RefusedError("That message has already been put back.")
        sent.parts_sent, sent.is_whole = min(sent.parts_sent, from_part - 1), False
        if 0 < sent.parts_sent < len(sent.parts):
            sent.save()
        else:
            sent.delete()
        return sent


def _by_message(game: Game) -> list[Character]:
    return [who for who in game.characters.all() if who.forum_player]


def _slips(
    game: Game, who: Character | None, due: Iterable[Topic], had: Sequence[Sent]
) -> Iterator[Slip]:
    told = {key: version for sent in had if sent.is_whole for key, version in sent.topics.items()}
    owed = sorted(
        (topic for topic in due if told.get(topic.key) != topic.version),
        key=lambda topic: list(Kind).index(topic.kind),
    )
    for sent in had:
        rest = [topic for topic in owed if sent.topics.get(topic.key) == topic.version]
        # If any of it no longer holds, it is dropped, and what does hold is written afresh.
        if not sent.is_whole and len(rest) == len(sent.topics):
            yield Slip(game, who, tuple(rest), begun=sent)
            owed = [topic for topic in owed if topic not in rest]
    if owed:
        heard = {key: version for sent in had for key, version in sent.topics.items()}
        changed = {each.key for each in owed if heard.get(each.key, each.version) != each.version}
        yield Slip(game, who, tuple(owed), frozenset(changed))


def _record(slip: Slip, parts: Sequence[str]) -> Sent:
    return Sent(
        game=slip.game,
        character=slip.character,
        forum_player=slip.forum_player,
        subject=slip.subject,
        topics=slip.versions,
        parts=list(parts),
    )
