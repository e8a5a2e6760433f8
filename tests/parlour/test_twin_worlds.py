"""Two deals that look alike from one seat must give it the same bytes, on every route."""

from dataclasses import replace

import pytest
from django.db import transaction
from django.urls import reverse

from parlour import urls
from parlour.models import Table, seats_as_dealt
from parlour.rules import turns, view
from parlour.screens.reader import snapshot
from tests.parlour.club import Club
from tests.parlour.hands import ENVELOPE, HANDS, QUIBBLE, THRUPPLE, WAFFLE, placed
from tests.secrecy.crawl import fetch

# Ana's hand is the same in both. The others, and the envelope's suspect and weapon, are not.
OTHER_ENVELOPE = ("Dr Filibust", "Poison Pen", "Crypt")
OTHER_HANDS = {
    QUIBBLE: HANDS[QUIBBLE],
    WAFFLE: (THRUPPLE, "Ms Spinwell", "Mace", "Red Tape", "Central Lobby", "Tea Room"),
    THRUPPLE: (WAFFLE, "Handbell", "Stale Scone", "Press Gallery", "Whips’ Office", "Lords"),
}
WORLDS = [(HANDS, ENVELOPE, "Handbell"), (OTHER_HANDS, OTHER_ENVELOPE, THRUPPLE)]
ROUTES = {
    "lobby": [""],
    "computers": [""],
    "league": [""],
    "rules": [""],
    "table": [""],
    "poll": ["", *(f"?version={version}" for version in (5, 6, 7, 8, 9))],
    "why": ["?card=Mace", "?card=Handbell", "?card=Dr+Filibust"],
    "record": [""],
    "here": [{}],
    "seat": [{"do": "stand"}],
    "move": [
        {"do": "reply", "card": "Handbell", "version": 99},
        {"do": "reply", "version": 99},
        {"do": "shake", "version": 99},
        {"do": "accuse", "suspect": WAFFLE, "weapon": "Mace", "version": 99},
    ],
}


def story(club, hands, envelope, shown_to_cy):
    club.begin(hands=hands, envelope=envelope, odds="on")
    Table.objects.update(code="twin", seed="the same dice")
    club.code = "twin"
    club.rig(placed(club.game, {WAFFLE: "Commons", THRUPPLE: "Terrace"}))
    yield "dealt"
    # Ben has a choice of two cards in one world, and no choice in the other.
    club.move("ana", "ask", to=WAFFLE, suspect="Dr Filibust", weapon="Mace")
    yield "asked"
    club.move("ben", "reply", card="Mace")
    club.move("ana", "press-accuse")
    yield "shown a card"
    club.move("ana", "accuse", suspect=WAFFLE, weapon="Handbell")
    club.move("ben", "ask", to=THRUPPLE, suspect=WAFFLE, weapon="Red Tape")
    club.wait(30)
    yield "eliminated, and a reply made by the timer"
    club.move("ben", "end-turn")
    club.move("cy", "ask", to=WAFFLE, suspect=THRUPPLE, weapon="Handbell")
    club.move("ben", "reply", card=shown_to_cy)
    yield "a card shown to another"
    club.move("ben", "leave")
    club.move("cy", "end-turn")
    club.move("cy", "ask", to=WAFFLE, suspect="Ms Spinwell", weapon="Mace")
    club.move("cy", "end-turn")
    club.move("cy", "shake")
    yield "a leaver's reply, and a roll"


def absence(club, hands, envelope, shown_to_cy):
    """The timer replies for Ben, who has a choice of cards in one world and none in the other."""
    next(story(club, hands, envelope, shown_to_cy))
    club.here("ben")
    club.move("ana", "end-turn")
    club.wait(90)
    yield "away, and a missed turn"
    club.move("cy", "ask", to=WAFFLE, suspect="Dr Filibust", weapon="Mace")
    club.wait(30)
    yield "the timer's reply to another"
    club.here("ben")
    yield "back again"


def crawl(club, who):
    for pattern in urls.urlpatterns:
        url = reverse(f"parlour:{pattern.name}", args=["twin"] * len(pattern.pattern.converters))
        for request in ROUTES[pattern.name]:
            query, data = (request, None) if isinstance(request, str) else ("", request)
            yield f"{pattern.name} {request}", fetch(club.client(who), url + query, data)


def differences(time_machine, who, only=None, story=story):
    twins = []
    for world in WORLDS:
        with transaction.atomic():
            snapshot.cache_clear()  # the twins have the same code and the same versions
            seats_as_dealt.cache_clear()
            club = Club(time_machine)
            club.client(who)
            stages = (stage for stage in story(club, *world) if only in (None, stage))
            twins.append({(at, key): page for at in stages for key, page in crawl(club, who)})
            transaction.set_rollback(True)
    one, other = twins
    return {key for key in one if one[key] != other[key]}


@pytest.mark.parametrize("who", ["ana", "an-onlooker", None])
@pytest.mark.parametrize("told", [story, absence])
def test_no_route_tells_the_twins_apart(db, time_machine, who, told):
    assert differences(time_machine, who, story=told) == set()


def test_the_test_sees_a_timer_that_owns_up_only_to_a_choice(db, time_machine, monkeypatch):
    honest = turns.answer_for_them

    def leaky(game, dice, now, by_timer):
        return honest(game, dice, now, by_timer=len(view.answers(game)) > 1)

    monkeypatch.setattr(turns, "answer_for_them", leaky)
    stage = "the timer's reply to another"
    assert (stage, "poll ") in differences(time_machine, "ana", stage, absence)


def test_the_test_sees_a_card_shown_to_somebody_else(db, time_machine, monkeypatch):
    monkeypatch.setattr(view, "_as_seen", lambda event, me: event)
    stage = "a card shown to another"
    assert (stage, "record ") in differences(time_machine, "ana", stage)


def test_the_test_sees_a_count_of_lawful_replies(db, time_machine, monkeypatch):
    """As it would if a player with no choice were given less time."""
    honest = view.view_of

    def leaky(board, game, me):
        seen = honest(board, game, me)
        extra = len(view.answers(game)) if game.turn.question else 0
        return replace(seen, turn=replace(seen.turn, deadline=seen.turn.deadline + extra))

    monkeypatch.setattr("parlour.screens.reader.view_of", leaky)
    assert ("asked", "poll ") in differences(time_machine, None, "asked")
