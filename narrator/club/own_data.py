"""All that the site holds of one person, for them to download.

It has what they wrote and chose, and what they were told. Row ids and places in a queue count
other people's decisions, and so are left out.
"""

from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from allauth.socialaccount.models import SocialAccount
from django.db.models import F, QuerySet

from island.models import Entry, LogLine, Note, PersonalLink, Seat
from island.posts.formats import FORMATS
from island.posts.private import dossier_post, results_post
from island.viewing import view_of
from itineraries import models as decisions
from narrator.accounts.models import User
from narrator.delivery.models import Message, Preferences
from narrator.discord.models import Link
from narrator.discourse.models import Thread
from narrator.front.models import HiddenRecord, Prediction
from narrator.push.models import Device
from narrator.tokens.models import Token
from narrator.workshop.models import Manuscript
from parlour.models import Win
from theatre.models import Ballot, Post, VictimSeat

_OF_THE_ACCOUNT = ("username", "email", "zone", "date_joined", "last_login")
_PART = F("character__name")
_WHEN = {"part": _PART, "on_day": F("day__number")}
_DECISIONS: dict[str, tuple[Any, tuple[str, ...]]] = {
    "orders": (decisions.Itinerary, ("text", "tail")),
    "messages_sent": (decisions.Submission, ("text",)),
    "joint_routes": (decisions.JointVote, ("route",)),
    "accusations": (decisions.Accusation, ("names",)),
    "powers": (decisions.PowerUse, ("ploy", "at", "to")),
}


def data_of(user: User) -> dict[str, Any]:
    account = {name: getattr(user, name) for name in _OF_THE_ACCOUNT}
    account["hides_record"] = HiddenRecord.objects.filter(user=user).exists()
    lists = _about(user) | _in_games(user) | _decided(user)
    found = {name: list(rows) for name, rows in lists.items()}
    return {"account": account, **found, "stories": list(_stories(user))}


def _stories(user: User) -> Iterator[dict[str, Any]]:
    """The dossier and results of each part that they still have, as its own pages tell them."""
    as_text = FORMATS["text"].render
    for seat in user.seats.filter(left_at=None).select_related("character__game").order_by("pk"):
        part = seat.character
        view = view_of(part.game, part)
        if me := view.knowledge:
            days = (
                results_post(me, d.number, d.events, d.private_narration) for d in view.days_out
            )
            told = {"dossier": as_text(dossier_post(me)), "results": list(map(as_text, days))}
            yield {"in_game": part.game.title, "part": part.name, **told}


def _about(user: User) -> dict[str, QuerySet[Any, Any]]:
    return {
        "addresses": EmailAddress.objects.filter(user=user).values("email", "verified"),
        "link_addresses": PersonalLink.objects.filter(guest=user).values("address", "new_address"),
        "sign_ins": SocialAccount.objects.filter(user=user).values("provider", "extra_data"),
        "mail": Preferences.objects.filter(user=user).values("unsubscribed", "muted"),
        "discord": Link.objects.filter(user=user).values("discord_id", "name"),
        "discourse": Thread.objects.filter(seat__user=user).values("username", "bot__forum"),
        "devices": Device.objects.filter(user=user).values("added_at"),
        "tokens": Token.objects.filter(user=user).values("name", "made_at"),
        "scenarios": Manuscript.objects.filter(author=user).values("content", "edited_at"),
        "parlour_wins": Win.objects.filter(user=user).values("character", "board", "won_at"),
    }


def _in_games(user: User) -> dict[str, QuerySet[Any, Any]]:
    narrated = user.narrated_games.all() if user.is_staff else user.narrated_games.none()
    inbox = Message.objects.readable().filter(user=user)
    return {
        "sign_ups": _rows(Entry.objects.filter(user=user), "game", "preferences"),
        "parts": _rows(
            Seat.objects.filter(user=user), "character__game", "taken_at", "left_at", part=_PART
        ),
        "victims": _rows(VictimSeat.objects.filter(user=user), "game", "taken_at", "left_at"),
        "drafts": _rows(decisions.Draft.objects.filter(saved_by=user), "day__game", "text"),
        "notes": _rows(Note.objects.filter(author=user), "character__game", "text", "made_at"),
        "posts": _rows(
            Post.objects.filter(author=user), "thread__game", "speaker", "text", "made_at"
        ),
        "ballots": _rows(Ballot.objects.filter(user=user), "poll__game", "names"),
        "predictions": _rows(Prediction.objects.filter(user=user), "game", "names", "sealed_at"),
        "inbox": _rows(inbox, "notice__game", text=F("notice__text"), at=F("notice__made_at")),
        "narrated": narrated.values("title", "status"),
        "log": _rows(
            LogLine.objects.filter(who=user, game__in=narrated), "game", "when", "what", "why"
        ),
    }


def _decided(user: User) -> dict[str, QuerySet[Any, Any]]:
    """For their own parts. What a narrator entered is the player's."""
    own = {"entered_by": user, "character__in": Seat.objects.filter(user=user).values("character")}
    return {
        name: _rows(model.objects.filter(**own), "day__game", *fields, "received_at", **_WHEN)
        for name, (model, fields) in _DECISIONS.items()
    }


def _rows(rows: QuerySet[Any], game: str, *fields: str, **named: F) -> QuerySet[Any, Any]:
    return rows.order_by("pk").values(*fields, in_game=F(f"{game}__title"), **named)
