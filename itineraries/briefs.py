"""What is asked of one character, in words, for a player who replies by message."""

from collections.abc import Collection, Iterator
from functools import partial

from island.models import Game
from island.posts import asking
from island.posts.blocks import Block, Heading, Line
from island.rules.accusations import accuser_fault
from island.rules.knowledge import Knowledge
from island.rules.prompts import ForkPrompt
from island.rules.questions import wording
from island.rules.refusals import Why
from island.rules.scenario import Item
from island.sliding import game_time
from island.viewing import View
from itineraries import prompts
from itineraries.duties import Duties
from itineraries.interrogations import questions_of

PAUSED = Line("Its deadlines will move when it resumes.", "The game is paused.")


def everything(game: Game, duties: Duties, me: Knowledge, view: View) -> Iterator[Block]:
    yield from answers(game, duties, me, {each.hearing.who for each in duties.summonses})
    yield from choice(game, duties, me)
    if duties.today and duties.today.phase != "open" and not duties.prompt:
        yield Line(game_time(game, duties.today.results_due), "Results are due:")
    yield from ahead(game, duties, me, view)
    yield from questions(game, duties, me)


def ahead(game: Game, duties: Duties, me: Knowledge, view: View) -> Iterator[Block]:
    """What is open to them now, other than answers and choices."""
    when, evening, today = partial(game_time, game), view.latest, duties.today
    if game.paused_at:
        yield PAUSED
    if evening and duties.accusation:
        yield Heading("Your accusation is sealed")
        yield Line(
            f"You named {duties.accusation.names}. It will be heard {when(evening.closes_at)}."
        )
    elif evening and duties.may_accuse:
        yield from asking.accusation(me, when(evening.closes_at))
    elif evening and (fault := accuser_fault(me)) and fault.why is Why.THIN_CASE:
        yield Line(fault.message, "You cannot accuse yet.")
    if me.me.written_out:
        yield Line("You can follow the rest in the bulletin.", "You have been written out.")
    elif today and today.phase == "open":
        order = duties.order.itinerary if duties.order else None
        reading = (order.summary) if order else ""
        yield from asking.itinerary(me, when(today.orders_due), reading, duties.scheme)


def answers(game: Game, duties: Duties, me: Knowledge, askers: Collection[str]) -> Iterator[Block]:
    for summons in duties.summonses:
        if summons.hearing.who in askers:
            given, due = summons.given, game_time(game, summons.due)
            sent_back = given.feedback if given and summons.sent_back else None
            yield from asking.answers(
                me, summons.hearing, due, given.answers if given else (), sent_back
            )


def choice(game: Game, duties: Duties, me: Knowledge) -> Iterator[Block]:
    if prompt := duties.prompt:
        question, due = prompts.question_of(prompt), game_time(game, prompt.due_at)
        if isinstance(question, ForkPrompt):
            yield from asking.fork(me, question, prompts.story_of(prompt), due)
        else:
            yield from asking.circle(me, question, prompts.proposals(prompt), due)


def questions(game: Game, duties: Duties, me: Knowledge) -> Iterator[Block]:
    if (today := duties.today) and (filed := duties.interrogation):
        yield from asking.questions(
            filed.target.name,
            [wording(me.setting, asked) for asked in questions_of(filed)],
            filed.get_review_display(),
            filed.feedback if duties.questions_sent_back else None,
            game_time(game, today.results_due),
            me.setting.rules.item[Item.STICKS].called,
        )
