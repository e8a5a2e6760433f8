"""The same two messages, as each kind of site gives them to the clipboard."""

import pytest

from tests.island.pile.piles import NOW, split, words

WALT, BEN = "C2, D3\nthen search", "Stay put"
TIMED = {
    "discord": "walt77 — Today at 4:12 PM\n{a}\nhenry_g — Today at 4:30 PM\n{b}",
    "discord-bare": "February 3, 2027\nwalt77 — 4:12\u202fPM\n{a}\n👍\n2\nhenry_g — 16:30\n{b}",
    "discord-tags": (
        "walt77\nOP\n — 4:12 PM\n{a}\nhenry_g\n[LOST], \nRole icon, Player\n — 2/3/27, 4:30 PM\n{b}"
    ),
    "discord-reply": "walt77 — 4:12 PM\n{a}\n@walt77\nC2, D3 then search\nhenry_g — 4:30 PM\n{b}",
    "discord-compact": "[4:12 PM]walt77: {a}\n[4:30 PM]henry_g: {b}",
    "discord-follow-up": (
        "walt77 — 4:10 PM\nC2, D3\n[4:12 PM]then search\nhenry_g — 4:30 PM\n{b}\nAdd Reaction"
    ),
    "discourse": "walt77\nWalt Lloyd\n108m\n{a}\n\n1 Like\nReply\n\nhenry_g\nRegular\n90m\n{b}",
    "phpbb": (
        "User avatar\nwalt77\nRaft builder\nPosts: 312\nJoined: Sat Mar 02, 2019 1:00 pm\n"
        "Location: Ohio\nDay 2\nQuote\nPost by walt77 » Wed Feb 03, 2027 4:12 pm\n\n{a}\nTop\n"
        "henry_g\nPosts: 4\nRe: Day 2\nPostby henry_g » Wed Feb 03, 2027 4:30 pm\n{b}\nTop"
    ),
    "phpbb-card-after": (
        "by walt77 » Wed Feb 03, 2027 4:12 pm\n{a}\nwalt77\n\nPosts: 312\nTop\nRe: Day 2\n"
        "by henry_g » Wed Feb 03, 2027 4:30 pm\n{b}\nhenry_g\nSite Admin\nPosts: 4\nTop"
    ),
    "phpbb-inbox": (
        "Sent: Wed Feb 03, 2027 4:12 pm\nFrom: walt77\nTo: Narrator\n\n{a}\n\n"
        "Re: Day 2\nSent: Wed Feb 03, 2027 4:30 pm\nFrom: henry_g\nTo: Narrator\n{b}"
    ),
    "vbulletin": (
        "Today, 04:12 PM #1\nwalt77\nSenior Member\nJoin Date: Mar 2019\nPosts: 1,312\n{a}\n"
        "Reply With Quote\n02-03-2027, 04:30 PM\n#2\nhenry_g\nMember\nPosts\n4\nRe: Day 2\n{b}"
    ),
    "xenforo": (
        "W\nwalt77\nWell-known member\nJoined\nMar 2, 2019\nMessages\n312\nToday at 4:12 PM\n#1\n"
        "{a}\nLike Quote Reply\nReport\nhenry_g\nNew member\nFeb 3, 2027 at 4:30 PM\n#2\n{b}"
    ),
    "smf": (
        "walt77\nHero Member\n*****\nPosts: 312\nDay 2\n« on: Today at 04:12:00 PM »\n{a}\n"
        "Report to moderator   Logged\nhenry_g\nNewbie\nPosts: 4\nRe: Day 2\n"
        "« Reply #1 on: February 03, 2027, 04:30:00 PM »\n{b}\nLogged"
    ),
    "reddit": (
        "u/walt77\n•\n108 min. ago\n{a}\n\nUpvote\n3\nDownvote\nReply\nShare\n"
        "henry_g\n•\n90m ago\n{b}"
    ),
    "reddit-inbox": (
        "from walt77 sent 108 minutes ago\n{a}\nfrom /u/henry_g sent 90 minutes ago\n{b}"
    ),
    "slack": "Today\n\nwalt77\n  4:10 PM\nC2, D3\n4:12\nthen search\n\nhenry_g\n  4:30 PM\n{b}",
    "slack-brackets": "walt77  [4:12 PM]\n{a}\n\nhenry_g  [4:30 PM]\n{b}",
    "whatsapp-android": "03/02/2027, 16:12 - Walt: {a}\n03/02/2027, 16:30 - Ben: {b}",
    "whatsapp-iphone": "\u200e[2/3/27, 4:12:00 PM] ~ Walt: {a}\n[2/3/27, 4:30:00 PM] Ben: {b}",
    "whatsapp-web": "[16:12, 03/02/2027] Walt: {a}\n[16:30, 03/02/2027] Ben: {b}",
    "telegram": "Walt, [03.02.2027 16:12]\n{a}\n\nBen, [03.02.2027 16:30]\n{b}",
    "telegram-export": "3 February 2027\nW\n16:12\nWalt\n{a}\nB\n16:30\nBen\n{b}",
    "irc": "[16:11] <walt77> C2, D3\n[16:12] <walt77> then search\n16:30 <@henry_g> {b}",
    "mail": (
        "From: W. Lloyd <w@example.org>\nDate: Wed, 3 Feb 2027 21:12:00 +0000 (UTC)\n"
        'Subject: Day 2\n\n{a}\n\nFrom: "Ben" <b@example.org>\n'
        "Sent: Wednesday, February 3, 2027 4:30 PM\nTo: Narrator\n\n{b}"
    ),
    "webmail": (
        "Walt <w@example.org>\n4:12 PM (1 hour ago)\nto me\n\n{a}\n\nReply\nForward\n\n"
        "Ben <b@example.org>\tWed, Feb 3, 2027 at 4:30 PM\n{b}"
    ),
    "multi-quote": (
        "[quote=walt77 post_id=7 time=1801689120 user_id=2]\n{a}\n[/quote]"
        "[quote author=henry_g link=topic=1.msg8#msg8 date=1801690200]{b}[/quote]"
    ),
    "typed": "walt77 4:12pm: {a}\nhenry_g 4:30pm: {b}",
}
UNTIMED = {
    "colon": "walt77: {a}\nhenry_g: {b}",
    "characters": "WALT:\n{a}\n\nben:\n{b}",
    "alone": "walt77\n{a}\nhenry_g\n{b}",
    "bold": "**Walt**: {a}\n[b]Ben:[/b] {b}",
    "list": "- Walt - {a}\n- Ben - {b}",
    "columns": "walt77\t{a}\nhenry_g\t{b}",
    "rules": "---\nwalt77\n{a}\n---\nBen: {b}\n---",
    "irc": "<walt77> {a}\n<henry_g> {b}",
    "multi-quote": '[QUOTE="walt77, post: 3"]{a}[/QUOTE]\n\n[QUOTE=henry_g;41]\n{b}\n[/QUOTE]',
}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize("layout", TIMED)
def test_a_copy_gives_each_message_its_writer_words_and_time(layout, ending):
    pile = TIMED[layout].format(a=WALT, b=BEN).replace("\n", ending)
    assert words(pile) == [("Walt", WALT), ("Ben", BEN)]
    times = [NOW.replace(hour=16, minute=12), NOW.replace(hour=16, minute=30)]
    assert [each.at for each in split(pile)] == times


@pytest.mark.parametrize("layout", UNTIMED)
def test_a_narrators_own_typing_needs_no_times(layout):
    pile = UNTIMED[layout].format(a=WALT, b=BEN)
    assert words(pile) == [("Walt", WALT), ("Ben", BEN)]
    assert [each.at for each in split(pile)] == [None, None]


EVERY = [*TIMED.values(), *UNTIMED.values()]
WHOLE = [layout for layout in EVERY if "{a}" in layout and "@walt77" not in layout]


@pytest.mark.parametrize("layout", EVERY)
def test_a_strangers_words_are_never_joined_to_a_players(layout):
    pile = layout.replace("henry_g", "zed_9").replace("Ben", "Zed").replace("ben:", "zed:")
    first, second = split(pile.replace("\nB\n", "\nZ\n").format(a=WALT, b="F4, F5"))
    assert (first.who, first.text) == ("Walt", WALT)
    assert (second.who, second.text) == (None, "F4, F5")
    assert "zed" in second.doubt.lower()


@pytest.mark.parametrize(
    "message",
    [
        "C2, D3\nThanks,\nWalt",
        "C2, D3\n\nWalt",
        "C2, D3\nTail:\nCy",
        "Off we go.\nTail:\nCy\nC2, D3",
        "C2, D3\n\nCy:\n1. Where were you?\n2. Were you at E3?\n3. Who with?",
        "C2, D3\nCy: Where were you? Why? Who with?",
        "Off we go.\nFrom: B2\nTo: C3",
        "Off we go.\nRoute: C2, D3\nSticks: yes",
        "Not that:\n> Cy — Today at 1:00 PM\n> F4, F5\nC2, D3",
        "Not that.\n[quote=Cy]\nCy: F4, F5\n[/quote]\nC2, D3",
        "C2, D3\nQuestions for Cy:\n1. Were you at E3?\n2. Why?\n3. Who with?",
        "Off we go.\nI choose: left",
        "2",
    ],
)
def test_a_name_inside_a_message_begins_no_other(message):
    for layout in WHOLE:
        assert words(layout.format(a=message, b=BEN)) == [("Walt", message), ("Ben", BEN)], layout
