"""The file that `narrator deduce` reads: what was seen of a parlour game at a real table."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, NonNegativeInt, create_model

from island.files.errors import FieldError, Location, suggestion
from island.files.fields import Filled, Section, fold, spelt_as
from island.files.limits import too_many
from island.files.load import Warn, reading
from parlour.notepad import (
    ENVELOPE,
    FACE_UP,
    ContradictionError,
    Deck,
    Facts,
    Notepad,
    Reply,
    Wrong,
    fill_in,
)
from parlour.notepad.words import listed, plural

FORMAT = 1
NO_HELP, UNSEEN = "none", "unseen"
MOST_OF_A_KIND = 50
MOST_PLAYERS = 30
MOST_SEEN = 5000  # of replies, and of wrong accusations

Names = tuple[Filled, ...]
Kind = Annotated[Names, Field(max_length=MOST_OF_A_KIND)]
# `from` cannot be written as a field of a class.
_REPLY: dict[str, Any] = {"from": Filled, "cards": Names, "showed": Filled}
ReplySpec: Any = create_model("ReplySpec", __base__=Section, **_REPLY)


class Cards(Section):
    suspects: Kind
    weapons: Kind
    rooms: Kind


class NotepadFile(Section):
    format: int
    cards: Cards
    players: Annotated[dict[Filled, NonNegativeInt], Field(max_length=MOST_PLAYERS)]
    me: Filled | None = None
    hand: Names = ()
    face_up: Names = ()
    replies: tuple[ReplySpec, ...] = ()
    wrong: tuple[Names, ...] = ()
    expect: Any = None


def load_notepad(path: Path, warn: Warn = None) -> Notepad:
    with reading(path, warn) as value:
        for key in ("replies", "wrong") if isinstance(value, dict) else ():
            if isinstance(seen := value.get(key), list) and len(seen) > MOST_SEEN:
                raise too_many((key,), len(seen), MOST_SEEN)
        file = NotepadFile.model_validate(value)
        facts = _facts(file)
        try:
            return fill_in(facts)
        except ContradictionError as error:
            places: list[Location] = [("hand",)] if facts.me else []
            places += [("face_up",)] if facts.face_up else []
            places += [("replies", n) for n in range(len(file.replies))]
            places += [("wrong", n) for n in range(len(file.wrong))]
            where = ("players",) if error.place is None else places[error.place]
            raise FieldError(where, str(error)) from error


def _facts(file: NotepadFile) -> Facts:
    if file.format != FORMAT:
        raise FieldError(("format",), f"only format {FORMAT} can be read, not {file.format}.")
    deck = _deck(file.cards)
    if reserved := next((name for name in file.players if name in (ENVELOPE, FACE_UP)), None):
        raise FieldError(("players", reserved), f"a player cannot be called “{reserved}”.")
    me = file.me and _one_of(file.players, "player", file.me, ("me",))
    hand = _cards(deck, file.hand, ("hand",))
    face_up = _cards(deck, file.face_up, ("face_up",))
    if hand and not me:
        raise FieldError(("hand",), "whose hand is this? Add “me”, with one of the players.")
    if me and len(hand) != file.players[me]:
        cause = f"{me} holds {plural(file.players[me], 'card')}, but “hand” lists {len(hand)}."
        raise FieldError(("hand",) if hand else ("me",), cause)
    if (held := sum(file.players.values())) + len(face_up) + len(deck.kinds) != len(deck.cards):
        cause = (
            f"there are {len(deck.cards)} cards, but the hands hold {held}, "
            f"“face_up” lists {len(face_up)} and the envelope holds {len(deck.kinds)}."
        )
        raise FieldError(("players",), cause)
    seen: tuple[Reply | Wrong, ...] = (
        *(_reply(deck, file.players, spec, ("replies", n)) for n, spec in enumerate(file.replies)),
        *(Wrong(_trio(deck, cards, ("wrong", n))) for n, cards in enumerate(file.wrong)),
    )
    return Facts(deck, tuple(file.players.items()), me, hand, face_up, seen)


def _deck(cards: Cards) -> Deck:
    earlier = set()
    for kind, names in cards:
        if not names:
            raise FieldError(("cards", kind), "the envelope needs one of these, and there is none.")
        for n, name in enumerate(names):
            if name in earlier:
                raise FieldError(("cards", kind, n), f"there are two cards called “{name}”.")
            earlier.add(name)
    return Deck(cards.suspects, cards.weapons, cards.rooms)


def _reply(deck: Deck, players: Collection[str], spec: Any, at: Location) -> Reply:
    player = _one_of(players, "player", getattr(spec, "from"), (*at, "from"))
    cards = _trio(deck, spec.cards, (*at, "cards"))
    showed = spelt_as(spec.showed, (*cards, NO_HELP, UNSEEN))
    if showed in cards and showed in (NO_HELP, UNSEEN):
        raise FieldError((*at, "showed"), f"“{showed}” is also a card. Give the card another name.")
    if showed in (NO_HELP, UNSEEN):
        return Reply(player, cards, helped=showed == UNSEEN)
    if showed not in cards:
        lawful = listed([NO_HELP, UNSEEN, *cards], "or")
        raise FieldError((*at, "showed"), f"“{showed}” cannot be the reply. Write {lawful}.")
    return Reply(player, cards, helped=True, card=showed)


def _trio(deck: Deck, names: Names, at: Location) -> Names:
    cards = _cards(deck, names, at)
    if any(len(set(kind).intersection(cards)) != 1 for kind in deck.kinds):
        found = listed(cards) or "an empty list"
        raise FieldError(at, f"expected one suspect, one weapon and one room, not {found}.")
    return tuple(sorted(cards, key=deck.cards.index))


def _cards(deck: Deck, names: Names, at: Location) -> Names:
    cards: list[str] = []
    for n, name in enumerate(names):
        card = _one_of(deck.cards, "card", name, (*at, n))
        if card in cards:
            raise FieldError((*at, n), f"“{card}” is listed twice.")
        cards.append(card)
    return tuple(cards)


def _one_of(known: Collection[str], noun: str, name: str, at: Location) -> str:
    if name in known:
        return name
    alike = [other for other in known if fold(other) == fold(name)]
    if len(alike) != 1:
        raise FieldError(at, f"there is no {noun} “{name}”.{suggestion(name, known)}")
    return alike[0]
