"""Each decision as JSON, and what came of one."""

from typing import Annotated, Literal

from django.http import HttpResponse, JsonResponse
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from island.rules import decisions
from island.rules.inputs import Asking, Ploy, Question, Reply
from island.rules.messages import LONGEST_MESSAGE
from island.rules.squares import Square
from itineraries.forms.routes import LONGEST_ROUTE
from itineraries.results import Accepted, Code, NeedsConfirming, Result
from narrator.api.problems import Problem, problem
from narrator.chat.receipts import tidy

_Tidy = AfterValidator(tidy)
Name = Annotated[str, Field(max_length=100), _Tidy]
Sentence = Annotated[str, Field(max_length=1000), _Tidy]
Route = Annotated[str, Field(max_length=LONGEST_ROUTE, examples=["C2, D3, investigate"]), _Tidy]
Text = Annotated[str, Field(max_length=LONGEST_MESSAGE), _Tidy]
SquareName = Annotated[Square, Field(pattern=r"^[A-Z]{1,2}[1-9][0-9]{0,2}$")]
Confirmation = Annotated[
    Text,
    Field(description="The `reading` of an `unconfirmed` answer, once the player has seen it."),
]


class Given(BaseModel):
    """A misspelt key is refused, since it could have been meant to change the decision."""

    model_config = ConfigDict(extra="forbid")


class Travel(Given):
    kind: Literal["route"]
    route: Annotated[Route, Field(pattern=r"\S")]

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Travel(self.route)


class Tail(Given):
    kind: Literal["tail"]
    target: Annotated[Name, Field(min_length=1)]

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Tail(self.target)


class AboutASquare(Given):
    """Have you been there? Was there a clue?"""

    kind: Literal["been", "clue"]
    at: SquareName

    def meaning(self) -> Question:
        return Question(Asking(self.kind), self.at)


class AboutToday(Given):
    """Name a place where you plan to stop."""

    kind: Literal["stop"]

    def meaning(self) -> Question:
        return Question(Asking.STOP)


class InOwnWords(Given):
    """The narrators must approve it."""

    kind: Literal["free"]
    text: Sentence

    def meaning(self) -> Question:
        return Question(Asking.FREE, text=self.text)


class Ask(Given):
    kind: Literal["ask"]
    target: Annotated[Name, Field(min_length=1)]
    questions: list[
        Annotated[AboutASquare | AboutToday | InOwnWords, Field(discriminator="kind")]
    ] = Field(min_length=3, max_length=3)

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Ask(self.target, tuple(each.meaning() for each in self.questions))


class Withdraw(Given):
    """Takes back your questions."""

    kind: Literal["withdraw"]

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Withdraw()


class Answer(Given):
    """A set question takes `yes`, `no`, `unknown`, `nowhere` or a square."""

    kind: Literal["answer"]
    asker: Name
    answers: list[Sentence] = Field(min_length=3, max_length=3)
    lie: int | None = Field(None, ge=1, le=3, description="Which free-text answer is untrue.")

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Answer(Reply(who, self.asker, tuple(self.answers), self.lie))


class Choose(Given):
    """At a fork. It is final."""

    kind: Literal["choose"]
    fork: Annotated[Name, Field(min_length=1)]
    option: Annotated[Name, Field(description="An option’s id, or `carry-on`.")]
    route: Route = ""

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Choose(self.fork, self.option, self.route)


class Propose(Given):
    """In a circle of tails: a route from your own square."""

    kind: Literal["propose"]
    route: Annotated[Route, Field(pattern=r"\S")]

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Propose(self.route)


class Agree(Given):
    kind: Literal["agree"]
    lead: Name
    route: Route

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Agree(self.lead, self.route)


class Decline(Given):
    """In a circle of tails. It is final."""

    kind: Literal["decline"]

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Decline()


class Accuse(Given):
    """It always needs confirming."""

    kind: Literal["accuse"]
    name: Name

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Accuse(self.name)


class UsePower(Given):
    """For the murderer alone. It goes with the order for that day."""

    kind: Literal["power"]
    use: Ploy | None = Field(description="Null takes back the one that was sent.")
    at: SquareName | None = None
    to: SquareName | None = Field(None, description="Where a clue is moved to.")

    def meaning(self, who: str) -> decisions.Decision:
        return decisions.Scheme(self.use, self.at, self.to) if self.use else decisions.Scheme()


class Decided(Given):
    decision: Annotated[
        Travel
        | Tail
        | Ask
        | Withdraw
        | Answer
        | Choose
        | Propose
        | Agree
        | Decline
        | Accuse
        | UsePower,
        Field(discriminator="kind"),
    ]
    confirm: Confirmation = ""


class Written(Given):
    text: Text
    confirm: Confirmation = ""


class Receipt(BaseModel):
    reading: str = Field(description="What was entered.")
    passed_over: list[str]
    replaces: str | None = Field(description="The order that a message has replaced.")
    refused: list[Problem] = Field(description="The parts of a message that did not stand.")


def receipt_of(accepted: Accepted) -> Receipt:
    return Receipt(
        reading=accepted.reading,
        passed_over=list(accepted.passed_over),
        replaces=accepted.replaces or None,
        refused=[Problem(code=part.code, message=part.message) for part in accepted.refused],
    )


def response_to(result: Result) -> HttpResponse:
    if isinstance(result, Accepted):
        return JsonResponse(receipt_of(result).model_dump())
    if isinstance(result, NeedsConfirming):
        return problem(409, Code.UNCONFIRMED, result.message, result.reading)
    return problem(422, result.code, result.message)
