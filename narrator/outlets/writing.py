"""What the posts say, from a visitor's view of the game and nothing else."""

from collections.abc import Iterable, Iterator

from django.conf import settings
from django.utils import timezone

from island import charts
from island.maps.picture import picture
from island.models import Game
from island.posts import public
from island.posts.blocks import Block, Line, Title, paragraphs
from island.posts.splitting import PARAGRAPH, pieces_of
from island.rules.phrases import capital
from island.sliding import game_time
from island.viewing import DayView, View
from narrator.outlets.wire import Picture
from narrator.paths import PACKAGE
from theatre.models import Thread
from theatre.readers import Reader, threads_for

FONT = PACKAGE / "static/vendor/fraunces/fraunces-latin-600-normal.ttf"


def bulletin(game: Game, view: View, day: DayView, *, again: bool = False) -> Iterator[Block]:
    yield from night(game, view, day, again=again)
    if day is view.latest:
        yield from public.notices((game_time(game, at), text) for at, text in view.notices)
        for each in open_scenes(game):
            yield from scene(each)


def night(game: Game, view: View, day: DayView, *, again: bool = False) -> Iterator[Block]:
    """A bulletin without notices and scenes.

    One that comes `again` says so, or Discourse would drop it if nothing public has changed.
    """
    lead = ["This replaces the bulletin that was withdrawn."] if again else []
    yield from public.bulletin_post(
        view.setting, day.number, day.events, [*lead, *day.public_narration], day.digests
    )
    if day is view.latest:
        yield from _what_next(game, view, day)


def open_scenes(game: Game) -> list[Thread]:
    scenes = threads_for(Reader(game, None, None, narrates=False)).filter(kind=Thread.Kind.SCENE)
    now = timezone.now()
    return [each for each in scenes.order_by("pk").prefetch_related("cast") if each.is_open(now)]


def scene(staged: Thread, *, called: bool = False) -> Iterator[Block]:
    """For everyone, or for one of its cast, who is `called`."""
    assert staged.deadline
    yield from public.scene(
        f"{'You are wanted in a scene' if called else 'A scene'}: {staged.title}",
        paragraphs(staged.words),
        [who.name for who in staged.cast.all()],
        game_time(staged.game, staged.deadline),
    )
    if called:
        yield Line("Play your part in the game’s thread.")


def verdicts(game: Game, view: View, day: DayView) -> Iterator[Block]:
    """Nothing, if nobody answered or accused."""
    if heard := list(public.hearings(view.setting, day.events)):
        yield Title(f"Answers and verdicts: day {day.number} of {view.setting.days}")
        yield from heard
        yield Line(day.digests[-1], "Digest after accusations:")
        if day is view.latest:
            yield from _what_next(game, view, day)


def correction(number: int, text: str) -> Iterator[Block]:
    yield Title(f"A correction to day {number}")
    yield from paragraphs(text)


def withdrawal(number: int) -> Iterator[Block]:
    yield Title(f"Day {number}’s bulletin is withdrawn")
    yield Line("The narrators have taken back its results. A new bulletin will replace it.")


def trial(number: int) -> Iterator[Block]:
    """Numbered, because a forum refuses the same words twice."""
    yield Title(f"Test post {number}")
    yield Line("This game’s bulletins will appear here.")


def signed(game: Game, post: Iterable[Block]) -> list[str]:
    """As pieces, ending with the game's name and link, since games may share a channel."""
    if not (blocks := list(post)):
        return []
    link = [f" <{settings.SITE_URL}{game.get_absolute_url()}>"] if settings.SITE_URL else []
    return [*pieces_of([*blocks, Line("", game.title)]), *link]


def continuing(title: str, part: int) -> str:
    return f"*{title}, part {part}*{PARAGRAPH}" if part > 1 else ""


def map_of(game: Game, view: View, day: DayView | None) -> Picture:
    """With no day, the island with nobody on it."""
    drawing = charts.bulletin_map(view.setting, view.terrain, day.events if day else (), None)
    if day is None:
        world = capital(view.setting.rules.words.world)
        return Picture(f"{game.slug}.png", world, picture(drawing, game.title, FONT))
    title = f"Day {day.number}: where everyone spent the night"
    return Picture(f"{game.slug}-day-{day.number}.png", title, picture(drawing, title, FONT))


def _what_next(game: Game, view: View, day: DayView) -> Iterator[Block]:
    if view.seed:
        yield Line(view.seed, "The seed was:")
    if day.phase == "published":
        yield Line(game_time(game, day.closes_at), "Accusations close:")
    if view.today and view.today.phase == "open":
        due = game_time(game, view.today.orders_due)
        yield Line(due, f"Orders for day {view.today.number} close:")
