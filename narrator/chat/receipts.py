"""Takes what a player writes to a bot, and says what came of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from textwrap import shorten

from django.db import transaction
from django.db.models import QuerySet

from island import joining, store
from island.locking import RefusedError
from island.models import Character, Game
from island.rules.gear import Gear
from island.rules.messages import LONGEST_MESSAGE
from island.rules.messages.cast import cast_of
from island.rules.reader.markup import Voice
from island.rules.reader.sentences import split_lines
from island.sliding import game_time
from itineraries import services
from itineraries.deciding import Sender
from itineraries.models import Itinerary, Submission
from itineraries.results import Accepted, NeedsConfirming, Result
from narrator.accounts.quoted_links import without_codes
from narrator.chat.posts import Page
from theatre import awards

NOT_ENTERED = "That was not entered."
_ASKING = "Not entered yet: is this what you mean?"


def _any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


# A forum may refuse a reply of one word, so each of these can come with some manners.
_MANNERS = _any_of("""
    thanks thank cheers please you hi hello i me my the a an s m is am what show send need want some
""")
_ASKED_FOR = (Page.STATUS, Page.HELP, Page.RESULTS, Page.NOTEBOOK, Page.MAP, Page.DOSSIER)
_ASKING_WHEN = _any_of("when deadline next are do orders due close time")
_NODDING = _any_of("""
    thanks thank cheers ok okay right got it sounds good great noted understood very much so lot
""")
# It takes one of these to confirm, since "okay, thanks" may only end the conversation.
_YES = _any_of("yes yeah yep yup confirm confirmed correct")
_WITH_A_YES = _NODDING | _any_of("that thats this go ahead sure do enter mean meant")
_NO = _any_of("no nope cancel wrong")
_CHOOSING = _any_of("choose take pick ll will d would like have item")
_VOTING = _any_of("vote for best actor goes to as")


@dataclass(frozen=True, slots=True)
class Receipt:
    """Some lines, the first of which is the outcome. The page follows, worded as it is sent."""

    lines: tuple[str, ...] = ()
    page: str = Page.OWED
    to_confirm: str = ""  # a reading
    # To a message that tried to decide nothing, and so leaves a question open.
    is_aside: bool = False

    @property
    def body(self) -> str:
        """As a parcel keeps it."""
        return "\n".join(" ".join(line.split()) for line in self.lines if line)


@dataclass(frozen=True, slots=True)
class Question:
    """A reading that its sender has been asked to confirm."""

    text: str
    reading: str
    asked_at: datetime
    is_seen: bool = True


def tidy(text: str) -> str:
    """Fit to store. What is cut off here is already too long to be read."""
    storable = text[: LONGEST_MESSAGE + 1].encode(errors="replace").decode()
    return without_codes(storable.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def read_ahead(sender: Sender, text: str, question: Question | None = None) -> None:
    """For a caller that will be in a transaction when it calls `take`."""
    if sender.character.game.status == Game.Status.PLAYING:
        for each in (text, question.text) if question else (text,):
            services.read_ahead(sender, each)


def take(
    sender: Sender, text: str, question: Question | None = None, edits: datetime | None = None
) -> Receipt:
    """If it is an edit, `edits` is when the words that it changes were sent."""
    own = "\n".join(line.text for line in split_lines(text) if line.voice is Voice.PLAIN)
    if receipt := _aside(own, question) or _yes_or_no(sender, own, question):
        return receipt
    try:
        if sender.character.game.status == Game.Status.CASTING:
            return _item(sender, own)
        if awards.poll_of(sender.character.game):
            return _ballot(sender, own)
    except RefusedError as error:
        return Receipt((NOT_ENTERED, str(error)))
    is_old = edits and _has_moved_on(sender.character, edits)
    result = _read_back(sender, text) if is_old else services.decide_message(sender, text)
    receipt = receipt_for(sender, result)
    if question and question.reading != receipt.to_confirm:
        lapsed = f"What you sent before this was not confirmed, and lapses: {question.reading}"
        return replace(receipt, lines=(*receipt.lines, lapsed))
    return receipt


def confirm(sender: Sender, question: Question) -> Receipt:
    """It counts from now, and must not undo what has been sent since, by whatever road."""
    who, since = sender.character, question.asked_at
    if _taken_since(who, since).filter(text=question.text).exists():
        return Receipt(("You have confirmed that already.",))
    if _has_moved_on(who, since):
        why = "You have sent something since, or results have come. Send this again to use it."
        return Receipt((NOT_ENTERED, why))
    result = services.decide_message(sender, question.text, confirmed=question.reading)
    return receipt_for(sender, result)


def _taken_since(who: Character, moment: datetime) -> QuerySet[Submission]:
    return Submission.objects.filter(character=who, received_at__gt=moment).exclude(reading="")


def _has_moved_on(who: Character, since: datetime) -> bool:
    """If so, the same words could well be legal still, and no longer meant."""
    return (
        who.game.days.filter(published_at__gt=since).exists()
        or _taken_since(who, since).exists()
        or Itinerary.objects.filter(character=who, received_at__gt=since).exists()
    )


def _read_back(sender: Sender, text: str) -> Result:
    with transaction.atomic():
        result = services.decide_message(sender, text)
        if isinstance(result, Accepted):
            transaction.set_rollback(True)
            return NeedsConfirming(result.reading, "You have edited an earlier message.", result)
    return result


def receipt_for(sender: Sender, result: Result) -> Receipt:
    if isinstance(result, Accepted):
        when = game_time(sender.character.game, sender.at)
        return Receipt((f"Received, {when}.", *_particulars(result)))
    if isinstance(result, NeedsConfirming):
        would_be = replace(result.would_be, reading=f"It reads as: {result.reading}")
        lines = (_ASKING, result.doubt, *_particulars(would_be))
        return Receipt(lines, "", result.reading)
    return Receipt((NOT_ENTERED, result.message))


def _particulars(accepted: Accepted) -> Iterator[str]:
    yield accepted.reading
    if accepted.replaces:
        yield f"It replaces: {accepted.replaces}"
    yield from (f"But this part is refused. {part.message}" for part in accepted.refused)
    if accepted.passed_over:
        yield f"Passed over: {shorten(' / '.join(accepted.passed_over), 300, placeholder=' …')}"


def _aside(own: str, question: Question | None) -> Receipt | None:
    said = _words(own)
    meant, page = said - _MANNERS, ""
    if len(meant) == 1 and meant <= set(_ASKED_FOR):
        [page] = meant
    elif meant <= _ASKING_WHEN and meant & {"when", "deadline"}:
        page = Page.STATUS
    elif meant <= _NODDING and said & _NODDING:
        page = "" if question else Page.OWED
    else:
        return None
    return _asked_again(question, page) if question else Receipt(page=page, is_aside=True)


def _asked_again(question: Question, page: str = "") -> Receipt:
    lines = (_ASKING, f"It reads as: {question.reading}")
    return Receipt(lines, page, question.reading, is_aside=True)


def _yes_or_no(sender: Sender, own: str, question: Question | None) -> Receipt | None:
    answer = set() if "?" in own else _words(own) - _MANNERS
    is_yes = answer & _YES and answer <= _YES | _WITH_A_YES
    if question and is_yes:
        return confirm(sender, question) if question.is_seen else _asked_again(question)
    if question and answer & _NO and answer <= _NO | _WITH_A_YES:
        return Receipt((NOT_ENTERED, "Send only what you mean."))
    if is_yes and "confirm" in answer:
        return Receipt(("Nothing is waiting to be confirmed.",))
    return None


def _item(sender: Sender, own: str) -> Receipt:
    meant = _words(own) - _MANNERS - _CHOOSING
    rules = store.setting_of(sender.character.game).rules
    named = [gear for gear in rules.gear if gear.choice and _is_named(gear, meant)]
    if len(named) != 1 or "?" in own:
        return Receipt((NOT_ENTERED, "The game has not started yet."), Page.STATUS)
    joining.choose_item(sender.character, sender.user, named[0].id)
    return Receipt((f"You have the {named[0].name}.",))


def _is_named(gear: Gear, meant: set[str]) -> bool:
    """By its id, or by words of its name that include the last."""
    last, whole = _words(gear.name.split()[-1]), _words(f"{gear.name} {gear.short}")
    return meant == _words(gear.id) - _MANNERS or (bool(meant & last) and meant <= whole)


def _ballot(sender: Sender, own: str) -> Receipt:
    game = sender.character.game
    cast = cast_of(tuple(profile.name for profile in store.setting_of(game).cast))
    found = cast.mentions(own)
    if len(found) == 1 and len(found[0].names) == 1 and "?" not in own:
        [((name,), start, end)] = found
        if _words(f"{own[:start]} {own[end:]}") <= _MANNERS | _VOTING:
            awards.vote(game, sender.user, name, sender.at)
            return Receipt((f"Your vote for Best Actor is for {name}.",), "")
    raise RefusedError("The game is over. To vote for Best Actor, send “I vote for” and one name.")


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))
