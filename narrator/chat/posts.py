"""What a bot sends to one seat. All of it is built from that character's view, as it is sent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from enum import StrEnum
from functools import cached_property

from django.utils import timezone
from django.utils.crypto import salted_hmac

from island import charts, sightings, store
from island.maps import Drawing
from island.maps.picture import picture
from island.models import Character, Game, Notice, Seat, Sighting
from island.posts import asking, private, public
from island.posts.blocks import Block, Line, Title
from island.rules import events
from island.rules.phrases import capital
from island.sliding import game_time
from island.viewing import DayView, view_of
from itineraries import briefs
from itineraries.duties import Duties, duties_of, notices_for
from narrator.accounts.guests import address_from_a_bot
from narrator.accounts.origin import origin_for
from narrator.delivery.letters import letter_for
from narrator.delivery.models import Message
from narrator.outlets import writing
from narrator.outlets.wire import Picture
from theatre import awards

Kind, About = Notice.Kind, Notice.About


class Page(StrEnum):
    OWED = "owed"  # a line or two, under a receipt
    STATUS = "status"
    RESULTS = "results"
    NOTEBOOK = "notebook"
    MAP = "map"
    DOSSIER = "dossier"
    HELP = "help"
    WELCOME = "welcome"


@dataclass
class Post:
    blocks: list[Block] = field(default_factory=list)
    picture: Picture | None = None
    link: str = ""  # a whole address, which follows the last block


def lines_of(receipt: str) -> list[Block]:
    """The first is the outcome, and stands out."""
    first, *rest = receipt.split("\n")
    return [Line("", first), *map(Line, rest)] if receipt else []


class Reader:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.character = seat, seat.character
        self.game = seat.character.game
        self.view = view_of(self.game, self.character)

    @cached_property
    def duties(self) -> Duties | None:
        me = self.view.knowledge
        is_playing = me and self.game.status == Game.Status.PLAYING
        return duties_of(self.character, me, self.view) if me and is_playing else None

    def answer(
        self, receipt: str, page: str, how_to_reply: Sequence[Block], day: int | None = None
    ) -> Post:
        post = self._page(page, how_to_reply, day)
        post.blocks = [*lines_of(receipt), *post.blocks] or [
            Line("Nothing is wanted from you now.")
        ]
        return post

    def _page(self, page: str, how_to_reply: Sequence[Block], day: int | None) -> Post:
        me = self.view.knowledge
        match page:
            case Page.OWED:
                return Post(list(self._owed()))
            case Page.HELP:
                return self._with_link([*how_to_reply])
            case Page.WELCOME:
                title = Title(f"You play {self.character} in {self.game}")
                dossier = private.dossier_post(me) if me else ()
                post = self._with_link([title, *how_to_reply, *dossier, *self._status()])
                post.picture = self._map() if me else None
                return post
            case Page.MAP:
                return Post([Title(f"{self._world}, for {self.character}")], self._map())
            case Page.DOSSIER if me:
                return Post(list(private.dossier_post(me)))
            case Page.NOTEBOOK if me:
                return Post(list(private.notebook(me)))
            case Page.RESULTS if me:
                return self._results(self.view.latest if day is None else self.view.day(day))
        return Post(list(self._status()) if page else [])

    def message(self, message: Message, now: datetime) -> Post | None:
        """None, if it would ask for something that is no longer wanted."""
        notice, me = message.notice, self.view.knowledge
        if not (letter := letter_for(message, now)):
            return None
        post = Post(letter.post)
        if notice.kind == Kind.START and me:
            post.blocks += private.dossier_post(me)
            post.blocks += self._opening() if notice.character_id is None else ()
            post.blocks += self._status()
            post.picture = self._map()
        elif notice.kind == Kind.RESULTS and me and notice.day:
            post.blocks += self._ahead()
            post.picture = self._path(self.view.day(notice.day.number))
        elif notice.about:
            post.blocks += self._asked(notice.about)
        elif notice.kind == Kind.SCENE:
            for scene in writing.open_scenes(self.game):
                post.blocks += (
                    writing.scene(scene) if scene.get_absolute_url() == notice.link else ()
                )
        if notice.link and not notice.about:
            post.blocks.append(Line("It is on the site:"))
            post.link = origin_for(self.seat.user) + notice.link
        return post

    def _opening(self) -> Iterator[Block]:
        if not self.view.days:  # it was abandoned before this went out
            return iter(())
        due = game_time(self.game, self.view.days[0].orders_due)
        return public.opening_post(self.game.title, self.view.setting, self.game.commitment, due)

    def _ahead(self) -> Iterator[Block]:
        if (me := self.view.knowledge) and self.duties:
            yield from () if me.me.written_out else private.brief_notebook(me)
            yield from briefs.ahead(self.game, self.duties, me, self.view)

    def _asked(self, about: str) -> Iterator[Block]:
        game, duties, me = self.game, self.duties, self.view.knowledge
        if not (duties and me):
            return
        if about == About.CHOICE:
            yield from briefs.choice(game, duties, me)
        elif about == About.ANSWERS:
            askers = {each.hearing.who for each in duties.summonses if each.is_owed}
            yield from briefs.answers(game, duties, me, askers)
        elif about == About.QUESTIONS:
            yield from briefs.questions(game, duties, me)
        else:
            yield from briefs.ahead(game, duties, me, self.view)

    def _status(self) -> Iterator[Block]:
        game, view, me = self.game, self.view, self.view.knowledge
        if not me:
            yield from _before_the_start(self.character)
        elif self.duties:
            told = notices_for(view, self.duties)
            yield from public.notices((game_time(game, at), text) for at, text in told)
            for scene in writing.open_scenes(game):
                yield from writing.scene(scene) if self.character in scene.cast.all() else ()
            yield from briefs.everything(game, self.duties, me, view)
        else:
            yield Line("", "The game is over.")
            yield from public.news(view.setting, view.latest.events if view.latest else ())
            if (poll := awards.poll_of(game)) and poll.closes_at > timezone.now():
                yield from asking.ballot(game_time(game, poll.closes_at))

    def _owed(self) -> Iterator[Block]:
        if not (duties := self.duties):
            return
        if duties.order and duties.today and duties.today.phase == "open":
            due = game_time(self.game, duties.today.orders_due)
            lead = f"Your order for day {duties.today.number}:"
            yield Line(f"{duties.order.itinerary.summary}. You can change it until {due}.", lead)
        for debt in duties.owed:
            yield Line(f"{debt.what}, by {game_time(self.game, debt.due)}.", "Still wanted:")
        yield from [briefs.PAUSED] if self.game.paused_at else ()
        if not duties.owed:
            yield Line("Nothing more is wanted from you now.")

    def _results(self, day: DayView | None) -> Post:
        view, me = self.view, self.view.knowledge
        if not (me and day and day.is_out):
            return Post([Line("", "Those results are not out yet.")])
        sightings.note(self.character, self.seat.user, day.number, Sighting.BY_BOT)
        own = [event for event in day.events if not event.public]
        blocks = [
            *private.results_post(me, day.number, own, day.private_narration),
            *public.bulletin_post(
                view.setting, day.number, day.events, day.public_narration, day.digests
            ),
            *(self._ahead() if day is view.latest else ()),
        ]
        return Post(blocks, self._path(day))

    def _with_link(self, blocks: list[Block]) -> Post:
        user = self.seat.user
        if personal := address_from_a_bot(user):
            blocks.append(
                Line(
                    "It opens your map and planner, with no sign-up. Anyone who has it can read "
                    "your secrets and play your part, so never share it.",
                    "Your personal link.",
                )
            )
        else:
            blocks.append(Line("Your map and planner are on the site:"))
        return Post(blocks, link=origin_for(user) + (personal or self.game.get_absolute_url()))

    @property
    def _world(self) -> str:
        return capital(self.view.setting.rules.words.world)

    def _map(self) -> Picture:
        return self._picture(charts.morning_map(self.view), self._world, "map")

    def _path(self, day: DayView | None) -> Picture | None:
        if not (day and any(event.kind is events.Kind.ENDED for event in day.events)):
            return None
        drawing = charts.story_map(self.view, day.events)
        return self._picture(drawing, f"Your day {day.number}", f"day-{day.number}")

    def _picture(self, drawing: Drawing, title: str, name: str) -> Picture:
        # A forum serves an upload to anyone, at an address made from its bytes. Without something
        # that cannot be guessed, a rival could draw each likely path and ask for it.
        imprint = salted_hmac(__name__, str(self.character.pk)).hexdigest()[:20]
        return Picture(f"{name}.png", title, picture(drawing, title, writing.FONT, imprint))


def _before_the_start(character: Character) -> Iterator[Block]:
    if character.item:
        yield Line("The game has not started. Your dossier will come when it does.")
    else:
        yield from asking.item(character.name, store.setting_of(character.game))
