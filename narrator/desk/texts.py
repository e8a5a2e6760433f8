"""What a message to paste says. A private one is built only from its reader's view."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

from island.models import Character, Game, Narration, Notice
from island.posts import asking, private, public
from island.posts.blocks import Block, Heading, Line, Title
from island.rules import events
from island.rules.knowledge import Knowledge
from island.rules.prompts import ForkPrompt
from island.rules.questions import wording
from island.sliding import game_time
from island.viewing import DayView, View, view_of
from itineraries import prompts
from itineraries.duties import Duties, duties_of, notices_for
from itineraries.interrogations import questions_of
from narrator.desk.topics import Kind, Topic, distinct
from narrator.outlets import writing
from theatre import awards
from theatre.models import Poll, Thread

_AT_THE_CLOSE = (events.Kind.VERDICT, events.Kind.CONFISCATED)
_PAUSED = Line("Its deadlines will move when it resumes.", "The game is paused.")


def message(
    game: Game, reader: Character | None, topics: Sequence[Topic], replaces: Collection[str]
) -> Iterator[Block]:
    """All of these topics, for one character or for the game's thread."""
    view, topics = view_of(game, reader), distinct(topics)
    if reader and not view.knowledge:
        yield Title(f"{game.title}: for {reader.name}")
        yield from asking.item(reader.name)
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
    if game.status == Game.Status.OVER:
        return
    yield from _answers(game, duties, me, {each.hearing.who for each in duties.summonses})
    yield from _choice(game, duties, me)
    if duties.today and duties.today.phase != "open" and not duties.prompt:
        yield Line(game_time(game, duties.today.results_due), "Results are due:")
    yield from _ahead(game, duties, me, view)
    yield from _questions(game, duties, me)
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
            yield _PAUSED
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
    if game.status == Game.Status.OVER:
        return
    if kinds & {Kind.DOSSIER, Kind.RESULTS, Kind.NOTICE}:
        yield from _ahead(game, duties, me, view)
    elif Kind.PAUSE in kinds:
        yield _PAUSED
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
            yield from _choice(game, duties, me)
        case Kind.CHOICE_DUE, _ if duties.prompt:
            yield Line(game_time(game, duties.prompt.due_at), "Your choice is now due:")
        case Kind.ANSWERS, _:
            yield from _answers(game, duties, me, {topic.which})
        case Kind.QUESTIONS, _:
            yield from _questions(game, duties, me)
        case Kind.END, _:
            yield Line("", "The game is over.")
        case Kind.VOTE, Poll() as poll:
            yield from asking.ballot(game_time(game, poll.closes_at))


def _ahead(game: Game, duties: Duties, me: Knowledge, view: View) -> Iterator[Block]:
    """What is open to them now, other than answers and choices."""
    when, evening, today = partial(game_time, game), view.latest, duties.today
    if game.paused_at:
        yield _PAUSED
    if evening and duties.accusation:
        yield Heading("Your accusation is sealed")
        yield Line(
            f"You named {duties.accusation.names}. It will be heard {when(evening.closes_at)}."
        )
    elif evening and duties.may_accuse:
        yield from asking.accusation(me, when(evening.closes_at))
    if me.me.written_out:
        yield Line("You can follow the rest in the bulletin.", "You have been written out.")
    elif today and today.phase == "open":
        order = duties.order.itinerary if duties.order else None
        reading = (order.summary) if order else ""
        yield from asking.itinerary(me, when(today.orders_due), reading)


def _answers(game: Game, duties: Duties, me: Knowledge, askers: set[str]) -> Iterator[Block]:
    for summons in duties.summonses:
        if summons.hearing.who in askers:
            given, due = summons.given, game_time(game, summons.due)
            sent_back = given.feedback if given and summons.sent_back else None
            yield from asking.answers(
                me, summons.hearing, due, given.answers if given else (), sent_back
            )


def _choice(game: Game, duties: Duties, me: Knowledge) -> Iterator[Block]:
    if prompt := duties.prompt:
        question, due = prompts.question_of(prompt), game_time(game, prompt.due_at)
        if isinstance(question, ForkPrompt):
            yield from asking.fork(me, question, prompts.story_of(prompt), due)
        else:
            yield from asking.circle(me, question, prompts.proposals(prompt), due)


def _questions(game: Game, duties: Duties, me: Knowledge) -> Iterator[Block]:
    if (today := duties.today) and (filed := duties.interrogation):
        yield from asking.questions(
            filed.target.name,
            [wording(me.setting, asked) for asked in questions_of(filed)],
            filed.get_review_display(),
            filed.feedback if duties.questions_sent_back else None,
            game_time(game, today.results_due),
        )
