"""Takes what a player writes to a bot, and says what came of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from textwrap import shorten

from island import joining, store
from island.locking import RefusedError
from island.models import Game
from island.rules.messages import LONGEST_MESSAGE
from island.rules.messages.cast import cast_of
from island.rules.reader.markup import Voice
from island.rules.reader.sentences import split_lines
from island.rules.scenario import PLAYERS_CHOICE
from island.sliding import game_time
from island.telling.words import item_name
from itineraries import services
from itineraries.deciding import Sender
from itineraries.models import Itinerary, Submission
from itineraries.results import Accepted, NeedsConfirming, Result
from narrator.accounts.quoted_links import without_codes
from narrator.chat.posts import Page
from theatre import awards

NOT_ENTERED = "That was not entered."

# A forum may refuse a reply of one word, so each of these can come with some manners.
_THANKS = {"thanks", "thank", "cheers"}
_MANNERS = {
    *_THANKS,
    *"please you hi hello i me my the a an s is what show send need want some".split(),  # noqa: SIM905
}
_ASKED_FOR = (Page.STATUS, Page.HELP, Page.RESULTS, Page.NOTEBOOK, Page.MAP, Page.DOSSIER)
_YES = {"yes", "confirm", "confirmed", "correct", "right", "ok", "okay"}
_NO = {"no", "cancel", "wrong"}
_OF_IT = {"that", "thats", "it", "this"}
_CHOOSING = {"choose", "take", "pick", "ll", "will", "d", "would", "like", "have", "item"}
_VOTING = {"vote", "for", "best", "actor", "goes", "to", "as"}


@dataclass(frozen=True, slots=True)
class Receipt:
    """Some lines, the first of which is the outcome. The page follows, worded as it is sent."""

    lines: tuple[str, ...] = ()
    page: str = Page.OWED
    to_confirm: str = ""  # a reading
    is_entered: bool = False

    @property
    def body(self) -> str:
        """As a parcel keeps it."""
        return "\n".join(" ".join(line.split()) for line in self.lines if line)


@dataclass(frozen=True, slots=True)
class Question:
    """A reading that its sender has been shown, and asked to confirm."""

    text: str
    reading: str
    asked_at: datetime


def tidy(text: str) -> str:
    """Fit to store. What is cut off here is already too long to be read."""
    storable = text[: LONGEST_MESSAGE + 1].encode(errors="replace").decode()
    return without_codes(storable.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def read_ahead(sender: Sender, text: str, question: Question | None = None) -> None:
    """For a caller that will be in a transaction when it calls `take`."""
    if sender.character.game.status == Game.Status.PLAYING:
        for each in (text, question.text) if question else (text,):
            services.read_ahead(sender, each)


def take(sender: Sender, text: str, question: Question | None = None) -> Receipt:
    own = "\n".join(line.text for line in split_lines(text) if line.voice is Voice.PLAIN)
    if receipt := _without_a_decision(sender, own, question):
        return receipt
    try:
        if sender.character.game.status == Game.Status.CASTING:
            return _item(sender, own)
        if awards.poll_of(sender.character.game):
            return _ballot(sender, own)
    except RefusedError as error:
        return Receipt((NOT_ENTERED, str(error)))
    return receipt_for(sender, services.decide_message(sender, text))


def confirm(sender: Sender, question: Question) -> Receipt:
    """It counts from now, and must not undo what has been sent since, by whatever road."""
    who, since = sender.character, question.asked_at
    if who.game.days.filter(published_at__gt=since).exists():
        return Receipt((NOT_ENTERED, "That reading is from before the latest results."))
    own = {"character": who, "received_at__gt": since}
    later = Submission.objects.filter(**own).exclude(reading="")
    if later.exists() or Itinerary.objects.filter(**own).exists():
        return Receipt((NOT_ENTERED, "You have sent something since. Send this again to use it."))
    result = services.decide_message(sender, question.text, confirmed=question.reading)
    return receipt_for(sender, result)


def receipt_for(sender: Sender, result: Result) -> Receipt:
    if isinstance(result, Accepted):
        when = game_time(sender.character.game, sender.at)
        return Receipt((f"Received, {when}.", *_particulars(result)), is_entered=True)
    if isinstance(result, NeedsConfirming):
        would_be = replace(result.would_be, reading=f"It reads as: {result.reading}")
        lines = ("Not entered yet: is this what you mean?", result.doubt, *_particulars(would_be))
        return Receipt(lines, "", result.reading)
    return Receipt((NOT_ENTERED, result.message))


def _particulars(accepted: Accepted) -> Iterator[str]:
    yield accepted.reading
    if accepted.replaces:
        yield f"It replaces: {accepted.replaces}"
    yield from (f"But this part is refused. {part.message}" for part in accepted.refused)
    if accepted.passed_over:
        yield f"Passed over: {shorten(' / '.join(accepted.passed_over), 300, placeholder=' …')}"


def _without_a_decision(sender: Sender, own: str, question: Question | None) -> Receipt | None:
    said = _words(own)
    meant = said - _MANNERS
    if len(meant) == 1 and (page := next(iter(meant))) in _ASKED_FOR:
        return Receipt(page=page)
    if said & _THANKS and not meant:
        return Receipt()
    answer = set() if "?" in own else meant - _OF_IT
    if question and answer and answer <= _YES:
        return confirm(sender, question)
    if question and answer and answer <= _NO:
        return Receipt((NOT_ENTERED, "Send only what you mean."))
    if "confirm" in answer and answer <= _YES:
        return Receipt(("Nothing is waiting to be confirmed.",))
    return None


def _item(sender: Sender, own: str) -> Receipt:
    meant = _words(own) - _MANNERS - _CHOOSING
    named = [item for item in PLAYERS_CHOICE if item in meant and meant <= _words(item_name(item))]
    if not named or "?" in own:
        return Receipt((NOT_ENTERED, "The game has not started yet."), Page.STATUS)
    joining.choose_item(sender.character, sender.user, named[0])
    return Receipt((f"You have the {item_name(named[0])}.",))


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
