"""What is said in the demo's theatre, by its narrator in the characters' voices.

It draws only on the public dossiers, so it is true of any deal. No line leans on another, since
those of the guest's own character are left for the guest to write.
"""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta

from island.casting import Account
from island.models import Game
from theatre import speaking, staging
from theatre.cues import Cue
from theatre.models import Thread
from theatre.readers import reader_of
from theatre.speaking import Speech

_Lines = Sequence[tuple[str, str]]

_BETWEEN_POSTS = timedelta(minutes=7)
_TITLE = "A few words for Arzt"
_PROMPT = (
    "Back to the first morning. The grave is dug, the tide is coming in, and somebody has to say "
    "something nice. Pay your respects, and give nothing away."
)
_SCENE: _Lines = (
    (
        "Jack",
        "*He has not been asked to go first. He goes first.*\n\nArzt and I had our differences. "
        "He wanted an election, and I was **fine** with that. Nobody look at my hand.",
    ),
    (
        "Hurley",
        "Dude knew a lot about spiders. Like, more than you wanted, and usually at lunch.\n\n"
        "Is it too soon to ask what happens to the rest of the ranch dressing?",
    ),
    (
        "Locke",
        "A teacher once told me what I couldn’t do. It was last Tuesday.\n\n"
        "*He smiles at the sky.* It’s going to rain in about a minute.",
    ),
    (
        "Shannon",
        "Below the *dog*. I’m not bitter, I just think that if we’re remembering him we should "
        "remember all of him. Are we done? You’re standing in my sun.",
    ),
    (
        "Sayid",
        "He was a man who made the most of a battery.\n\nI shall be putting a few questions to "
        "each of you in the coming days. Please do not be alarmed. I have given all that up.",
    ),
    (
        "Rose",
        "I told that man I would pray for him, and I did. Now stand up straight, all of you. "
        "One of us ought to be ashamed, and the rest could at least look tidy.",
    ),
)
_OPEN_SET: dict[str, _Lines] = {
    "Lost, found and for sale": (
        (
            "Sawyer",
            "For sale, to the suddenly nervous:\n\n- Alibis, hardly used\n- One torch, no "
            "battery\n- Firewood. *Ask about our waiting list.*\n\nNo discounts for the innocent.",
        ),
        ("Charlie", "Lost: one plectrum, of some historical importance. You may know the band."),
        ("Boone", "Found: eleven pens. Does anybody still need pens? I can get more."),
        ("Michael", "Wanted: my hammer back. It is for the raft. It was *always* for the raft."),
    ),
    "About this firewood": (
        (
            "Bernard",
            "Fifteen of us went for firewood, and we came back with none. I propose a committee. "
            "I have prepared a short speech to get us all in the mood.",
        ),
        (
            "Kate",
            "I could track every one of you from that night, if the tide had left me anything. "
            "And no, I was not running. That is how I walk.",
        ),
        ("Claire", "I’ve done everybody’s charts, and I don’t like the look of *any* of you."),
        ("Sun", "Do go on, all of you. It is wonderful what people say near a gardener."),
    ),
}


def fill_theatre(game: Game, narrator: Account, guest: str, now: datetime) -> None:
    """The scene has a place in it for `guest`, the character whom the guest plays."""
    reader = reader_of(game, narrator, None)
    said = sum(map(len, [_SCENE, *_OPEN_SET.values()]))
    clock = (now - _BETWEEN_POSTS * ago for ago in range(said + 1, 0, -1))

    def speeches(lines: _Lines) -> Iterator[Speech]:
        return (Speech(text, next(clock), who) for who, text in lines if who != guest)

    cue = Cue("", _TITLE, _PROMPT, (guest, *(who for who, _ in _SCENE)))
    scene = staging.stage(game, cue, None, narrator, next(clock))
    for speech in speeches(_SCENE):
        speaking.post(reader, scene, speech)
    for title, lines in _OPEN_SET.items():
        first, *rest = speeches(lines)
        thread = speaking.start_thread(reader, Thread.Kind.OPEN, title, first).thread
        for speech in rest:
            speaking.post(reader, thread, speech)
