"""From a day as written to the engine's inputs.

A stranger's name in an order or an accusation is for the engine to refuse. Anywhere else it is the
narrator's own slip, and would silently do nothing, so it is an error.
"""

from island.files.day_schema import DaySpec, ForkSpec, OrderSpec, ReplySpec, RulingSpec, read_roll
from island.files.errors import FieldError, Location, suggestion
from island.files.fields import fold, spelt_as
from island.files.scenario_sense import check_on_map
from island.rules.inputs import (
    CARRY_ON,
    Accusation,
    ForkAnswer,
    Inputs,
    Joint,
    Order,
    Question,
    Reply,
    Roll,
    Ruling,
    Use,
)
from island.rules.questions import NO, NOWHERE, UNKNOWN, YES
from island.rules.rulings import lawful_values
from island.rules.scenario import Scenario
from island.rules.squares import Square


def build_inputs(scenario: Scenario, day: DaySpec, where: Location = ()) -> Inputs:
    build = _Builder(scenario)
    night = {} if day.calm else day.night
    return Inputs(
        orders=tuple(map(build.order, day.orders)),
        forks=tuple(build.fork(fork, (*where, "forks", n)) for n, fork in enumerate(day.forks)),
        joint=tuple(
            Joint(build.member(joint.lead, (*where, "joint", n, "lead")), joint.route, joint.agreed)
            for n, joint in enumerate(day.joint)
        ),
        night=dict(build.roll(who, text, (*where, "night", who)) for who, text in night.items()),
        calm=day.calm,
        accusations=tuple(
            Accusation(build.name(a.who), build.name(a.names)) for a in day.accusations
        ),
        replies=tuple(
            build.reply(reply, (*where, "answers", n)) for n, reply in enumerate(day.answers)
        ),
        rulings=tuple(
            build_ruling(scenario, ruling, (*where, "rulings", n))
            for n, ruling in enumerate(day.rulings)
        ),
        powers=tuple(Use(build.name(each.who), each.use, each.at, each.to) for each in day.powers),
    )


def build_ruling(scenario: Scenario, ruling: RulingSpec, where: Location = ()) -> Ruling:
    who = _Builder(scenario).member(ruling.who, (*where, "who"))
    if who == scenario.setting.victim:
        raise FieldError((*where, "who"), f"{who} is the victim, and past ruling on.")
    lawful = lawful_values(scenario, ruling.kind)
    if (value := spelt_as(ruling.value, lawful)) not in lawful:
        choices = ", ".join(lawful) if len(lawful) <= 20 else f"{lawful[0]} to {lawful[-1]}"
        takes = f"takes one of {choices}" if choices else "takes no value"
        raise FieldError((*where, "value"), f"“{ruling.kind}” {takes}, not “{ruling.value}”.")
    return Ruling(who, ruling.kind, str(value), ruling.reason)


class _Builder:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def name(self, name: str) -> str:
        return spelt_as(name, self.scenario.role)

    def member(self, name: str, where: Location) -> str:
        if (spelt := self.name(name)) not in self.scenario.role:
            hint = suggestion(name, self.scenario.role)
            raise FieldError(where, f"nobody in the cast is called “{name}”.{hint}")
        return spelt

    def order(self, order: OrderSpec) -> Order:
        return Order(
            self.name(order.who),
            order.route,
            order.tail and self.name(order.tail),
            order.interrogate and self.name(order.interrogate),
            tuple(Question(q.kind, q.at, q.text, q.approved) for q in order.questions),
            order.message,
        )

    def fork(self, answer: ForkSpec, where: Location) -> ForkAnswer:
        secrets = self.scenario.secret
        if (fork := spelt_as(answer.fork, secrets)) not in secrets:
            cause = f"the scenario has no fork “{fork}”.{suggestion(fork, secrets)}"
            raise FieldError((*where, "fork"), cause)
        choice = spelt_as(
            answer.choice, [*(o.id for o in secrets[fork].options), CARRY_ON, "carry on"]
        )
        who = self.member(answer.who, (*where, "who"))
        return ForkAnswer(who, fork, CARRY_ON if choice == "carry on" else choice, answer.route)

    def roll(self, who: str, text: str, where: Location) -> tuple[str, Roll]:
        roll = read_roll(text)
        if roll.landing:
            check_on_map(self.scenario.setting.board, roll.landing, where)
        return self.member(who, where), roll

    def reply(self, reply: ReplySpec, where: Location) -> Reply:
        return Reply(
            self.member(reply.who, (*where, "who")),
            self.member(reply.to, (*where, "to")),
            tuple(self.answer(answer.strip()) for answer in reply.say),
            reply.lie,
        )

    def answer(self, said: str) -> str:
        if (square := Square(fold(said).upper())) in self.scenario.setting.board:
            return square
        return spelt_as(said, (YES, NO, UNKNOWN, NOWHERE))
