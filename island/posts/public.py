"""The posts that everyone reads."""

from collections.abc import Iterable, Iterator, Sequence

from island.posts.blocks import Block, Heading, Line, Title, bullets, paragraphs, section
from island.rules.board import Terrain
from island.rules.events import Event, Kind, seen_by
from island.rules.phrases import capital
from island.rules.scenario import Place, Profile, Setting
from island.telling.bulletin import tell_bulletin
from island.telling.words import listed, power_use


def opening_post(title: str, setting: Setting, commitment: str, first_due: str) -> Iterator[Block]:
    yield Title(title)
    yield from paragraphs(setting.story)
    for profile in setting.cast:
        yield Heading(profile.name + (" (the victim)" if profile.name == setting.victim else ""))
        yield Line("", profile.tagline)
        yield from paragraphs(profile.dossier)
        yield from traits(profile) if profile.name != setting.victim else ()
    places = bullets(_place(setting, place) for place in setting.places)
    yield from section(capital(setting.rules.words.world), places)
    powers = (Line(power_use(each), f"{each.name}:") for each in setting.rules.powers)
    yield from section("The murderer’s powers, each for one use", bullets(powers))
    yield Heading("The game")
    yield Line(f"It lasts {setting.days} days. Orders for day 1 close {first_due}.")
    yield Line(
        "The dice and the solution were fixed before day 1. "
        f"This is their SHA-256 commitment: {commitment}"
    )


def traits(profile: Profile) -> Iterator[Block]:
    if profile.traits:
        yield Line(f"{profile.name} is {listed([value for _, value in profile.traits])}.")


def bulletin_post(
    setting: Setting,
    number: int,
    events: Iterable[Event],
    narration: Iterable[str],
    digests: Sequence[str],
) -> Iterator[Block]:
    public = seen_by(events, None)
    bulletin = tell_bulletin(setting, public)
    yield Title(f"The nightly bulletin: day {number} of {setting.days}")
    yield from paragraphs("\n".join(narration))
    yield from hearings(setting, public)
    sleepers = (Line(where, f"{name}:") for name, where in bulletin.sleepers)
    yield from section("Where everyone spent the night", bullets(sleepers))
    yield Line(", and after accusations ".join(digests), "Digest:")


def hearings(setting: Setting, events: Sequence[Event]) -> Iterator[Block]:
    """What a bulletin gains when its day is settled: verdicts, and the answers given."""
    yield from news(setting, events)
    for heading, exchanges in tell_bulletin(setting, events).transcripts.items():
        yield from section(heading, bullets(Line(said, asked) for asked, said in exchanges))


def news(setting: Setting, events: Sequence[Event]) -> Iterator[Block]:
    yield from (Line("", line) for line in tell_bulletin(setting, events).news)
    for event in events:
        if event.kind is Kind.CHAMPION:
            yield from section(f"From {event.about}’s dossier", paragraphs(event.text))


def notices(told: Iterable[tuple[str, str]]) -> list[Block]:
    return section("Notices", bullets(Line(text, f"{when}:") for when, text in told))


def scene(title: str, prompt: Iterable[Block], cast: Sequence[str], due: str) -> Iterator[Block]:
    yield Heading(title)
    yield from prompt
    yield Line(f"{listed(cast) or 'the narrators'}. It runs until {due}.", "Cast:")


def vote(due: str) -> Iterator[Block]:
    yield Title("The vote for Best Actor is open")
    yield Line("Vote on the game’s site. If you have played by message, tell the narrators.")
    yield Line(due, "Voting closes:")


def _place(setting: Setting, place: Place) -> Line:
    words = setting.rules.words
    signs = (
        (f"{capital(words.goal)}.", place.at == setting.raft),
        (f"{capital(words.lair)}.", place.lair),
        ("A sanctuary.", place.sanctuary),
        # Whether a station is safe is a secret.
        ("Safe at night.", place.safe and setting.board.terrain[place.at] is not Terrain.STATION),
    )
    said = [place.about, *(sign for sign, true in signs if true)]
    return Line(" ".join(said), setting.describe(place.at))
