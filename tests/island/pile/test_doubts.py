"""Piles that could give one person's words to another, or lose some."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from island.pile import MAX_CHARACTERS, MAX_LINES, MAX_MESSAGES, PileTooLargeError
from tests.island.pile.piles import NAMES, split, words

CHAT = "walt77 — 4:12 PM\n"
FORUM = "walt77\n5m\n"
MAIL = "From: Walt\nDate: 3 Feb 2027 16:12\nSubject: Re: Day 2\n\n"


@pytest.mark.parametrize(
    "pile",
    [
        "Walt: C2\nZed: F4",
        "Walt: C2\nZed\nF4",
        "Walt: C2\nzz9: F4",
        "Walt: C2\nNight Owl: F4",
        "Walt: C2\nwalt77_: F4",
        "Walt: C2\n---\nF4",
        "Walt: C2\nThanks,\nBen\nF4",
        "Walt: C2\nBen: You were at F4, no?",
        "Walt: C2\nNarrator: F4 instead",
        "Walt: I will follow\nBen: F4",
        "Walt:\nBen: F4",
        "Walt (Ben): F4",
        "[quote=Ben]F4[/quote]\nNot that. C2",
        "C2\n-----Original Message-----\nFrom: Ben\nSent: 2 Feb 2027 10:00\n\nF4",
        CHAT + "C2\n\nhenry_g: F4",
        CHAT + "C2\n\nZed: F4",
        CHAT + "C2\nBen — gestern\nF4",
        CHAT + "C2\nx99 — 4:13 PM\nF4",
        CHAT + "C2\nleft shark\n — 4:13 PM\nF4",
        CHAT + "Ben sent me this:\nhenry_g — 3:00 PM\nF4",
        CHAT + "C2\nhenry_g, from the moon at 16:13\nF4",
        CHAT + "C2\n@Moth Queen\nF4\nNarrator — 4:30 PM\nNoted",
        "Narrator — 4:12 PM\nHello\n\nwalt77: F4",
        FORUM + "C2\nThanks,\nWalt\nzed_9\n2m\nF4",
        FORUM + "C2\nWalt\nzed_9\n2m\nF4",
        FORUM + "C2\nTail:\nBen\nzed_9\n2m\nF4",
        FORUM + "C2\nhenry_g\nNarrator\n2m\nF4",
        FORUM + "henry_g:\nF4\nNot that. C2",
        FORUM + "henry_g wrote: ↑\nWed Feb 03, 2027 1:12 pm\nF4\nC2",
        FORUM + "Answers\nBen\nYesterday\nF4",
        MAIL + "C2\n-----Original Message-----\nFrom: Ben\nSent: 2 Feb 2027 10:00\n\nF4",
        MAIL + "C2\n\nFrom: Zed\nTo: Narrator\n\nF4",
        "From: Ben <w@example.org>\nDate: 3 Feb 2027 16:12\n\nF4",
        "From: Walt\nDate: 3 Feb 2027 16:12\nSubject: F4\n",
    ],
)
def test_a_route_that_could_be_anothers_is_kept_and_doubted(pile):
    (holder,) = [each for each in split(pile) if "F4" in each.text]
    assert holder.doubt


@pytest.mark.parametrize(
    "pile",
    [
        "walt77: C2\nBen: I am watching you.",
        "Walt: C2\nBen:\n1. Name your friend.\n2. Explain the gun.\n3. Confess.",
        "Walt: C2\nZed: The Caves",
        CHAT + "C2\nsearch the caves — 4:13 PM\nD3",
        CHAT + "C2\n11:00 Ben: follow him",
    ],
)
def test_a_cut_that_may_be_wrong_is_doubted_on_both_sides(pile):
    assert [whose for whose, _ in words(pile)] == ["Walt?", "?"]


def test_words_before_the_first_header_are_kept():
    assert words("Day 2\n\nwalt77: C2") == [("?", "Day 2"), ("Walt", "C2")]
    assert words("C2\nThanks,\nWalt") == [("?", "C2\nThanks,\nWalt")]
    assert words(" \n\n") == []


def test_the_narrators_own_messages_belong_to_nobody():
    pile = "Narrator — Yesterday at 1:00 PM\nPath: C2\nClue: at C2 (edited)\n" + CHAT + "D3"
    assert words(pile) == [("", "Path: C2\nClue: at C2"), ("Walt", "D3")]


def test_a_name_that_fits_two_characters_is_neither():
    (message,) = split("sam: C2", names={**NAMES, "Sam": "Ben", "SAM": "Cy"})
    assert (message.who, message.doubt) == (None, "“sam” could be Ben or Cy.")


@pytest.mark.parametrize(
    "quoted",
    [
        "From: Narrator\nSent: 2 Feb 2027 10:00\nTo: Walt\n\nYour results",
        "-----Original Message-----\nFrom: Walt\nSent: 2 Feb 2027 10:00\n\nF4",
        "On Tue, Feb 2, 2027 at 1:00 PM Narrator <gm@example.org> wrote:\n> F4",
    ],
)
def test_a_mail_keeps_the_one_that_it_answers(quoted):
    pile = f"{MAIL}C2\n\n{quoted}\n\nFrom: Ben\nDate: Today 16:30\n\nC3"
    assert words(pile) == [("Walt", f"C2\n\n{quoted}"), ("Ben", "C3")]


def test_mails_forwarded_together_are_each_a_message():
    mail = "----- Forwarded message -----\nFrom: {}\nDate: Today 16:12\n\n{}\n"
    assert words(mail.format("Walt", "C2") + mail.format("Ben", "C3")) == [
        ("Walt", "C2"),
        ("Ben", "C3"),
    ]


def test_lines_of_chat_are_one_message_only_while_they_come_together():
    pile = "[16:00] <walt77> C2\n[16:01] * Cy has joined\n[16:02] <walt77> D3\n[17:00] <walt77> C3"
    assert words(pile) == [("Walt", "C2\nD3"), ("Walt", "C3")]
    assert words("Walt: C2\nWalt: D3") == [("Walt?", "C2\nD3")]


@pytest.mark.parametrize("said", ["Top", "C2\nForward", "Location: B2\nC3", "C2\nReply\nD3", "👍"])
def test_words_that_are_like_furniture_are_kept(said):
    assert words(CHAT + said) == [("Walt", said)]


def test_all_of_a_headers_line_is_kept():
    route = "C2, B2, " * 60 + "search"
    assert words(f"Walt: {route}") == [("Walt", route)]
    assert words("Walt (tail Ben): C2") == [("Walt", "(tail Ben) C2")]


SCRAPS = [
    *["walt77", "Ben", "Ben:", "Zed", "Narrator", "Thanks,", "Tail:", "---", "", "Reply", "#2"],
    *["walt77 — 4:12 PM", "4:12 PM", "[4:13 PM]", "2h", "Today", "Posts: 3", "Joined", "Member"],
    *["From: Ben", "Date: Today 9:00", "[quote=Cy]", "[/quote]", "by Cy » Today 9:00", "(edited)"],
    *["{}", "Cy: {}", "Zed: {}", "[9:00] <Cy> {}", "Re: {}", "Location: {}", "To: {}", "> {}"],
    *["Subject: {}", "Cy ({})", "Cy ({}) — 4:12 PM", "[{}]", "— 4:12 PM", "Date: {}", "@Cy {}"],
]


@given(st.lists(st.sampled_from(SCRAPS), max_size=14))
def test_no_square_is_lost_or_repeated_however_the_lines_fall(scraps):
    pile = "\n".join(scrap.format(f"H{n}") for n, scrap in enumerate(scraps))
    kept = " ".join(f"{'' if x.who else x.author} {x.text}" for x in split(pile))
    assert sorted(re.findall(r"H\d+", kept)) == sorted(re.findall(r"H\d+", pile))


@pytest.mark.parametrize(
    ("unit", "most", "things"),
    [
        ("x", MAX_CHARACTERS, "characters"),
        ("\n", MAX_LINES, "lines"),
        (CHAT + "C2\n", MAX_MESSAGES, "messages"),
        ("walt77: C2\nhenry_g: C3\n", MAX_MESSAGES // 2, "messages"),
    ],
    ids=range(4),
)
def test_a_pile_past_a_limit_is_refused(unit, most, things):
    split(unit * most)
    with pytest.raises(PileTooLargeError, match=f"at most .* {things}. Paste it in parts"):
        split(unit * (most + 1))


@pytest.mark.parametrize("header", ["{}", "{}:", "{} 4:12 PM", "{}\n4:12 PM", "{} — Sun 4:12 PM"])
@pytest.mark.parametrize("name", ["Sun", "May", "Mr. Eko", "Zoë", "小明", "R2", "Go West"])
def test_a_known_name_may_look_like_something_else(header, name):
    pile = f"{header.format('Walt')}\nC2\n\n{header.format(name)}\nD3"
    found = split(pile, names={**NAMES, name: name})
    assert [(x.who, x.text, x.doubt) for x in found] == [("Walt", "C2", ""), (name, "D3", "")]
