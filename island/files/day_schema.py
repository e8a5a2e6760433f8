"""The shape of one day's inputs."""

from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, PlainSerializer, model_validator

from island.files.fields import (
    AnyCase,
    Filled,
    Name,
    RouteText,
    Section,
    SquareName,
    fold,
    read_square,
)
from island.rules.inputs import Asking, Fate, Ploy, Power, Roll

CALM = "calm"
_EVERYONE = ""  # no character has this name


def read_roll(text: str) -> Roll:
    fate, _, landing = fold(text).partition(" ")
    if fate not in list(Fate) or (landing and fate != Fate.KIDNAP):
        raise ValueError(f"“{text}” is no fate. Use {', '.join(Fate)}, or “kidnap” and a square.")
    return Roll(Fate(fate), read_square(landing) if landing else None)


def _night(value: Any) -> Any:
    if isinstance(value, dict):
        return {who: fate for who, fate in value.items() if fate is not None}
    if not isinstance(value, str):
        return value
    if fold(value) != CALM:
        raise ValueError(f"“{value}” is no night. Use “{CALM}”, or fates like {{Ana: sickness}}.")
    return {_EVERYONE: Fate.NOTHING}


def _said(value: Any) -> Any:
    return ("yes" if value else "no") if isinstance(value, bool) else value


Night = Annotated[
    dict[str, Annotated[str, AfterValidator(lambda text: read_roll(text) and text)]],
    BeforeValidator(_night),
    PlainSerializer(lambda night: CALM if _EVERYONE in night else night),
]


class QuestionSpec(Section):
    kind: Annotated[Asking, AnyCase]
    at: SquareName | None = None
    text: str = ""
    approved: bool = False


class OrderSpec(Section):
    who: Name
    route: RouteText = ""
    tail: Name | None = None
    interrogate: Name | None = None
    questions: tuple[QuestionSpec, ...] = ()
    message: str | None = None

    @model_validator(mode="after")
    def _one_way_to_travel(self) -> Self:
        if self.message is not None and (self.route.strip() or self.tail or self.interrogate):
            raise ValueError("“message” stands for the route, tail and questions. Give it alone.")
        if self.tail and self.route.strip():
            raise ValueError("an order has a route or a tail, not both.")
        if self.questions and not self.interrogate:
            raise ValueError("these questions are for nobody. Add “interrogate”.")
        return self


class ForkSpec(Section):
    who: Name
    fork: Name
    choice: Name
    route: RouteText = ""


class JointSpec(Section):
    lead: Name
    route: RouteText = ""
    agreed: bool = True


class AccusationSpec(Section):
    who: Name
    names: Name


class ReplySpec(Section):
    who: Name
    to: Name
    say: tuple[Annotated[str, BeforeValidator(_said)], ...]
    lie: int | None = Field(None, ge=1, le=3)


class RulingSpec(Section):
    who: Name
    kind: Annotated[Power, AnyCase]
    value: str = ""
    reason: Filled


class UseSpec(Section):
    who: Name
    use: Annotated[Ploy, AnyCase] | None = None
    at: SquareName | None = None
    to: SquareName | None = None

    @model_validator(mode="after")
    def _names_a_power(self) -> Self:
        if (self.at or self.to) and not self.use:
            raise ValueError(f"say which power to “use”: {', '.join(Ploy)}.")
        return self


class DaySpec(Section):
    orders: tuple[OrderSpec, ...] = ()
    forks: tuple[ForkSpec, ...] = ()
    joint: tuple[JointSpec, ...] = ()
    night: Night = {}
    accusations: tuple[AccusationSpec, ...] = ()
    answers: tuple[ReplySpec, ...] = ()
    rulings: tuple[RulingSpec, ...] = ()
    powers: tuple[UseSpec, ...] = ()

    @property
    def calm(self) -> bool:
        return _EVERYONE in self.night
