"""What a message to paste says. A private one is built only from its reader's view."""

from collections.abc import Collection, Iterator, Sequence

from island import store
from island.models import Character, Game, Narration, Notice
from island.posts import asking, private, public
from island.posts.blocks import Block, Line, Title
from island.rules import events
from island.rules.knowledge import Knowledge
from island.sliding import game_time
from island.viewing import DayView, View, view_of
from itineraries import briefs
from itineraries.duties import Duties, duties_of, notices_for
from narrator.desk.topics import Kind, Topic, distinct
from narrator.outlets import writing
from theatre import awards
from theatre.models import Poll, Thread

_AT_THE_CLOSE = (events.Kind.VERDICT, events.Kind.CONFISCATED)


def message(
    game: Game, reader: Character | None, topics: Sequence[Topic], replaces: Collection[str]
) -> Iterator[Block]:
    """All of these topics, for one character or for the game's thread."""
    view, topics = view_of(game, reader), distinct(topics)
    if reader and not view.knowledge:
        yield Title(f"{game.title}: for {reader.name}")
        yield from asking.item(reader.name, store.setting_of(reader.game))
    elif reader:
        yield from _private(game, reader, view, topics, replaces)
    else:
        for topic in topics:
            yield from _public(game, view, topic, topic.key in replaces)


def opening(game: Game, view: View) -> Iterator[Block]:
    due = game_time(game, view.days[0].orders_due)
    return public.opening_post(game.title, view.setting, game.commitment, due)


def day_in_full(game: Game, reader: Character, number: int) -> Iterator[Block]:
    """All that there is to tell one player of a day, whether or not they have heard it."""
    view = view_of(game, reader)
    me, shown = view.knowledge, view.day(number)
    if not me or not shown:
        return
    if shown.is_out:
        yield from private.results_post(me, number, shown.events, shown.private_narration)
        if shown is not view.latest:
            return  # what they have and owe now belongs to a later day's post
    else:
        yield Title(f"{reader.name}: day {number} of {view.setting.days}")
    duties = duties_of(reader, me, view)
    yield from public.notices((game_time(game, at), text) for at, text in notices_for(view, duties))
    for scene in writing.open_scenes(game):
        if reader in scene.cast.all():
            yield from writing.scene(scene, called=True)
    if game.status in Game.ENDED:
        return
    yield from briefs.everything(game, duties, me, view)
    if not me.me.written_out:
        yield from private.notebook(me)


def _public(game: Game, view: View, topic: Topic, again: bool) -> Iterator[Block]:
    day = view.day(topic.day)
    match topic.kind, topic.row:
        case Kind.OPENING, _:
            yield from opening(game, view)
        case Kind.WITHDRAWAL, _:
            yield from writing.withdrawal(topic.day)
        case Kind.BULLETIN, _ if day:
            yield from writing.night(game, view, day, again=again)
            yield from [Line("Your private results stand, unless you are sent new ones.")] * again
        case Kind.VERDICTS, _ if day:
            yield from writing.verdicts(game, view, day)
        case Kind.PAUSE, _:
            yield briefs.PAUSED
        case Kind.VOTE, Poll() as poll:
            yield from public.vote(game_time(game, poll.closes_at))
        case Kind.AWARD, Poll() as poll:
            yield from (Title("Best Actor"), Line(str(awards.tally(poll))))
        case _:
            yield from _from_the_narrators(topic, is_private=False)


def _from_the_narrators(topic: Topic, *, is_private: bool) -> Iterator[Block]:
    match topic.row:
        case Narration(text=text):
            yield from writing.correction(topic.day, text)
        case Notice(text=text):
            yield Line(text)
        case Thread() as scene:
            yield from writing.scene(scene, called=is_private)


def _private(
    game: Game, reader: Character, view: View, topics: Sequence[Topic], replaces: Collection[str]
) -> Iterator[Block]:
    me, kinds = view.knowledge, {topic.kind for topic in topics}
    assert me
    duties, has_results = duties_of(reader, me, view), Kind.RESULTS in kinds
    if Kind.DOSSIER in kinds:
        yield from private.dossier_post(me)
    elif not has_results:
        yield Title(f"{game.title}: for {reader.name}")
    for topic in topics:
        if day := view.day(topic.day):
            yield from _lived(me, day, topic, topic.key in replaces)
        if topic.kind is Kind.END and view.latest and not has_results:
            yield from public.news(view.setting, view.latest.events)
        yield from _from_the_narrators(topic, is_private=True)
        yield from _asked(game, duties, me, topic)
    if game.status in Game.ENDED:
        return
    if kinds & {Kind.DOSSIER, Kind.RESULTS, Kind.NOTICE}:
        yield from briefs.ahead(game, duties, me, view)
    elif Kind.PAUSE in kinds:
        yield briefs.PAUSED
    if has_results and not me.me.written_out:
        yield from private.brief_notebook(me)


def _lived(me: Knowledge, day: DayView, topic: Topic, again: bool) -> Iterator[Block]:
    if topic.kind is Kind.RESULTS:
        narration = day.private_narration
        yield from private.results_post(me, day.number, day.events, narration, again=again)
    elif topic.kind is Kind.VERDICTS:
        yield from private.story(me, (e for e in day.events if e.kind in _AT_THE_CLOSE))


def _asked(game: Game, duties: Duties, me: Knowledge, topic: Topic) -> Iterator[Block]:
    match topic.kind, topic.row:
        case Kind.FORK | Kind.CIRCLE, _:
            yield from briefs.choice(game, duties, me)
        case Kind.CHOICE_DUE, _ if duties.prompt:
            yield Line(game_time(game, duties.prompt.due_at), "Your choice is now due:")
        case Kind.ANSWERS, _:
            yield from briefs.answers(game, duties, me, {topic.which})
        case Kind.QUESTIONS, _:
            yield from briefs.questions(game, duties, me)
        case Kind.END, _:
            yield Line("", "The game is over.")
        case Kind.VOTE, Poll() as poll:
            yield from asking.ballot(game_time(game, poll.closes_at))
