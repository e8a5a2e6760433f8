"""What one character knows and owes, as JSON. Everybody's has the same keys, the murderer's too."""

from datetime import datetime

from ninja import Schema
from pydantic import Field

from island.models import Notice
from island.rules.clock import STEP
from island.rules.events import Kind
from island.rules.inputs import Ploy
from island.rules.knowledge import Knowledge
from island.rules.messages import tell_decision
from island.rules.powers import powers_left
from island.rules.prompts import ForkPrompt
from island.rules.questions import wording
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from island.telling.story import Beat, tell_story
from island.viewing import DayView, View
from itineraries import prompts
from itineraries.duties import Duties
from itineraries.interrogations import questions_of
from itineraries.models import Prompt, Review
from narrator.api.public import Bulletin, bulletin_of


class Dossier(Schema):
    secret: str
    alibi: str
    clue_at: str | None
    clue_text: str
    is_the_murderer: bool
    guilt: str = Field(description="How it was done. Empty for the innocent.")


class Passage(Schema):
    id: str = Field(description="In a route, write `take` and this.")
    to: str
    steps: float


class Landmark(Schema):
    at: str
    title: str
    text: str
    delay: float = Field(description="In steps.")
    passages: list[Passage]


class Evidence(Schema):
    claim: str = Field(description="It is always true.")
    fits: list[str]
    text: str


class Known(Schema):
    character: str
    day: int = Field(description="The next to be played.")
    at: str
    steps: float = Field(description="How many you have for that day.")
    is_sick: bool
    is_written_out: bool
    dossier: Dossier
    stuff: list[str]
    cleared: dict[str, str] = Field(
        description="Each name that you have crossed off, with its clue."
    )
    suspects: list[str]
    searched: dict[str, bool] = Field(description="Whether each square had a clue.")
    stations: dict[str, bool] = Field(description="Whether each is lived in, and so not safe.")
    landmarks: list[Landmark]
    whereabouts: dict[str, str | None]
    can_tail: list[str]
    can_interrogate: list[str]
    evidence: list[Evidence]
    leads: list[str] = Field(description="Where you have sure word that something was hidden.")
    barren: list[str] = Field(description="Where you have sure word that nothing was.")
    powers_left: list[Ploy] = Field(description="Empty for the innocent.")
    evidence_against: dict[str, list[str]] = Field(
        description="For a murderer who can move it: what lies on each square."
    )


class Moment(Schema):
    step: int
    headline: str
    text: str


class Results(Schema):
    day: int
    story: list[Moment]
    path: list[str]
    narration: list[str]
    bulletin: Bulletin


class Debt(Schema):
    about: Notice.About
    day: int
    what: str
    due: datetime


class Option(Schema):
    id: str
    label: str
    to: str | None = Field(description="If it leads somewhere, you may give a route from there.")
    steps: float


class Fork(Schema):
    day: int
    id: str
    at: str
    steps_left: float
    story: list[Moment]
    options: list[Option]
    rest: str = Field(description="The route that `carry-on` would follow.")


class Proposal(Schema):
    lead: str
    route: str
    backers: list[str]


class Circle(Schema):
    day: int
    members: list[str]
    proposals: list[Proposal]


class Hearing(Schema):
    day: int
    asker: str
    questions: list[str]
    truths: list[list[str]] = Field(
        description="Each question’s true answers. None, for free text."
    )
    answers: list[str] | None
    sent_back: str | None = Field(description="The narrators’ reason, if they have.")
    lies: int = Field(description="The most that you may tell.")


class Questions(Schema):
    target: str
    questions: list[str]
    review: Review
    sent_back: str | None


class Owed(Schema):
    debts: list[Debt]
    orders_open_for: int | None = Field(description="The day that is taking your order.")
    order: str | None = Field(description="The one that stands.")
    questions: Questions | None
    fork: Fork | None
    circle: Circle | None
    hearings: list[Hearing]
    may_accuse_on: int | None = Field(description="The day that would take your accusation.")
    accusation: str | None = Field(description="Whom you have named, until it is heard.")
    power: str | None = Field(description="The one that goes with your order.")


def known(me: Knowledge) -> Known:
    role, footing = me.dossier, me.footing
    dossier = Dossier(
        secret=role.secret,
        alibi=role.alibi,
        clue_at=role.clue or role.cover,
        clue_text=role.clue_text,
        is_the_murderer=me.guilty,
        guilt=role.guilty,
    )
    landmarks = [
        Landmark(
            at=each.at,
            title=each.title,
            text=each.text,
            delay=each.delay / STEP,
            passages=[
                Passage(id=way.id, to=way.to, steps=way.cost / STEP) for way in each.passages
            ],
        )
        for each in me.landmarks
    ]
    return Known(
        character=me.me.name,
        day=me.day,
        at=me.me.at,
        steps=(footing.dusk - footing.clock) / STEP,
        is_sick=me.me.sick,
        is_written_out=me.me.written_out,
        dossier=dossier,
        stuff=sorted(me.me.stuff),
        cleared=dict(me.clue_texts),
        suspects=me.suspects,
        searched={str(at): found for at, found in me.searches.items()},
        stations={str(at): lived_in for at, lived_in in me.lived_in.items()},
        landmarks=landmarks,
        whereabouts=dict(me.whereabouts),
        can_tail=legal_targets(me, Item.TAIL),
        can_interrogate=legal_targets(me, Item.STICKS),
        evidence=[Evidence.from_orm(piece) for piece in me.evidence],
        leads=list(me.me.leads),
        barren=list(me.me.barren),
        powers_left=[briefing.ploy for briefing in powers_left(me)],
        evidence_against={
            piece.at: [each.claim for each in me.incriminating if each.at == piece.at]
            for piece in me.incriminating
        },
    )


def results(view: View, me: Knowledge, day: DayView) -> Results:
    return Results(
        day=day.number,
        story=_moments(tell_story(me.setting, me.me.name, day.events)),
        path=[e.at for e in day.events if e.kind in (Kind.SET_OUT, Kind.MOVED) and e.at],
        narration=list(day.private_narration),
        bulletin=bulletin_of(view, day),
    )


def owed(view: View, me: Knowledge, duties: Duties) -> Owed:
    today, prompt = duties.today, duties.prompt
    hearings = [
        Hearing(
            day=each.day.number,
            asker=each.hearing.who,
            questions=[wording(me.setting, question) for question in each.hearing.questions],
            truths=[list(truths) for truths in each.hearing.truths],
            answers=each.given.answers if each.given else None,
            sent_back=each.given.feedback if each.given and each.sent_back else None,
            lies=each.hearing.lies,
        )
        for each in duties.summonses
    ]
    return Owed(
        debts=[Debt.from_orm(debt) for debt in duties.owed],
        orders_open_for=today.number if today and today.phase == "open" else None,
        order=duties.order.itinerary.summary if duties.order else None,
        questions=_questions(me, duties),
        fork=_fork(me, prompt) if prompt else None,
        circle=_circle(prompt) if prompt else None,
        hearings=hearings,
        may_accuse_on=view.latest.number if view.latest and duties.may_accuse else None,
        accusation=duties.accusation.names if duties.accusation else None,
        power=tell_decision(me.setting, duties.scheme) if duties.scheme else None,
    )


def _moments(beats: list[Beat]) -> list[Moment]:
    return [Moment.from_orm(beat) for beat in beats]


def _questions(me: Knowledge, duties: Duties) -> Questions | None:
    if not (filed := duties.interrogation):
        return None
    return Questions(
        target=filed.target.name,
        questions=[wording(me.setting, question) for question in questions_of(filed)],
        review=Review(filed.review),
        sent_back=filed.feedback if duties.questions_sent_back else None,
    )


def _fork(me: Knowledge, prompt: Prompt) -> Fork | None:
    if not isinstance(fork := prompts.question_of(prompt), ForkPrompt):
        return None
    return Fork(
        day=prompt.day.number,
        id=fork.fork,
        at=fork.at,
        steps_left=max(me.footing.dusk - fork.clock, 0) / STEP,
        story=_moments(tell_story(me.setting, me.me.name, prompts.story_of(prompt))),
        options=[
            Option(id=each.id, label=each.label, to=each.to, steps=each.cost / STEP)
            for each in fork.offers
            if each.fits
        ],
        rest=fork.rest,
    )


def _circle(prompt: Prompt) -> Circle | None:
    if isinstance(circle := prompts.question_of(prompt), ForkPrompt):
        return None
    proposals = [
        Proposal(lead=lead, route=route, backers=backers)
        for (lead, route), backers in prompts.proposals(prompt).items()
    ]
    return Circle(day=prompt.day.number, members=list(circle.circle), proposals=proposals)
