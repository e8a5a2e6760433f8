"""The secret texts that an author knows.

A draft is checked against these and no others: a warning about anything else would let a player
test guesses.
"""

from collections.abc import Iterable, Iterator

from island import store
from island.models import Day, Game, Narration
from island.rules.events import Event, seen_by
from island.rules.scenario import Role
from island.telling.story import tell_story
from island.viewing import view_of
from itineraries.prompts import story_of
from itineraries.rehearsal import events_of
from theatre.models import Post, Thread
from theatre.quoting import normalized, quotations
from theatre.readers import Reader, threads_for

Confidences = Iterator[tuple[str, str]]  # each is a text, and where it comes from

# Private threads have no end, so only the latest of them are checked.
POSTS_CHECKED = 2000
CHARACTERS_CHECKED = 300_000


def secrets_quoted(reader: Reader, draft: str) -> dict[str, str]:
    """Each source that a public draft quotes, with the words. After the game anything may be."""
    game = reader.game
    if game.status != Game.Status.PLAYING:
        return {}
    known = _of_a_narrator if reader.narrates else _of_a_player if reader.name else _of_a_redshirt
    secrets = dict([*_private_posts(reader), *known(reader)])
    return quotations(draft, secrets, _public(game)) if secrets else {}


def _public(game: Game) -> Iterator[str]:
    setting = store.setting_of(game)
    yield setting.story
    yield from (f"{profile.tagline} {profile.dossier}" for profile in setting.cast)
    yield from (f"{place.name} {place.about}" for place in setting.places)
    yield from (f"{power.text} {power.trace}" for power in setting.rules.powers)
    out = Narration.objects.filter(day__game=game, day__status__in=Day.OUT, character=None)
    yield from out.values_list("text", flat=True)


def _dossier(role: Role, whose: str) -> Confidences:
    for text in (role.secret, role.alibi, role.clue_text, role.guilty):
        yield text, f"{whose} dossier"


def _results(game: Game, name: str, events: Iterable[Event], source: str) -> Confidences:
    for beat in tell_story(store.setting_of(game), name, tuple(events)):
        yield beat.text, source
        yield beat.headline, source


def _of_a_player(reader: Reader) -> Confidences:
    character = reader.game.characters.get(name=reader.name)
    view = view_of(reader.game, character)
    assert view.knowledge
    for prompt in character.prompts.exclude(fork=""):
        yield from _results(reader.game, character.name, story_of(prompt), "your results")
    for day in view.days_out:
        source = f"your results for day {day.number}"
        private = (event for event in day.events if not event.public)
        yield from _results(reader.game, character.name, private, source)
        yield from ((text, source) for text in day.private_narration)
    yield from ((text, "a clue that you hold") for text in view.knowledge.clue_texts.values())
    yield from ((piece.text, "your dossier") for piece in view.knowledge.incriminating)
    yield from _dossier(view.knowledge.dossier, "your")


def _of_a_redshirt(reader: Reader) -> Confidences:
    """A former player knows the dossier, but not what the character has found out since."""
    for character in reader.game.characters.filter(seats__user=reader.user).distinct():
        knowledge = view_of(reader.game, character).knowledge
        assert knowledge
        yield from _dossier(knowledge.dossier, f"{character}’s")


def _of_a_narrator(reader: Reader) -> Confidences:
    scenario = store.scenario_of(reader.game)
    told = Narration.objects.filter(day__game=reader.game).exclude(character=None)
    for text, name in told.values_list("text", "character__name"):
        yield text, f"what you told {name}"
    for day in reader.game.days.exclude(resolution=None):
        events = [event for event in events_of(day) if not event.public]
        for name in scenario.setting.suspects:
            yield from _results(reader.game, name, seen_by(events, name), "a player’s results")
    for find in scenario.finds:
        for text in (find.text, find.shelter_text):
            yield text, f"what is found at {find.at}"
    for piece in scenario.evidence:
        yield piece.text, f"the evidence “{piece.id}”"
    for secret in scenario.secrets:
        for text in (secret.text, *(option.text for option in secret.options)):
            yield text, f"the secret at {secret.at}"
    for role in scenario.roles:
        yield from _dossier(role, f"{role.name}’s")


def _private_posts(reader: Reader) -> Confidences:
    threads = threads_for(reader).exclude(kind__in=Thread.PUBLIC).values("pk")
    posts = Post.objects.filter(thread__in=threads, removed_by=None)
    latest = posts.order_by("-pk").values_list("text", "thread__title")[:POSTS_CHECKED]
    left = CHARACTERS_CHECKED
    for typed, title in latest.iterator(chunk_size=50):
        text = normalized(typed)  # which can spell one character out as eighteen
        if (left := left - len(text)) < 0:
            break
        yield text, f"the private thread “{title}”"
