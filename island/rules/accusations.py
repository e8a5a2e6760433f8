"""A day's second stage, when its cycle closes: answers and accusations are heard (A1-A7)."""

import math
from dataclasses import replace

from island.rules.distances import distances_to
from island.rules.events import Kind
from island.rules.inputs import Accusation, Inputs, Power, Verdict
from island.rules.interrogations import hear_answers
from island.rules.knowledge import Knowledge, ignored_by, know
from island.rules.ledger import Ledger, Outcome
from island.rules.refusals import Part, Refusal, Why
from island.rules.routes import Plan
from island.rules.rulings import record
from island.rules.scenario import Scenario, Setting
from island.rules.targets import absent
from island.rules.world import Castaway, World


def accusation_fault(knowledge: Knowledge, names: str, *, spent: bool) -> Refusal | None:
    """The first reason against an accusation, from what the accuser knows after the day (A1)."""
    fault = accuser_fault(knowledge)
    if names not in knowledge.setting.suspects and not knowledge.me.written_out:
        return absent(knowledge.setting, names)
    if fault and fault.why not in (Why.NOT_AT_RAFT, Why.THIN_CASE):
        return fault
    if spent:
        return Refusal(Why.SPENT, "You have already made your one accusation.")
    if names == knowledge.me.name:
        return Refusal(Why.SELF, "You cannot accuse yourself.")
    return fault


def accuser_fault(knowledge: Knowledge) -> Refusal | None:
    """Why this character cannot accuse now, whomever they name."""
    me, setting = knowledge.me, knowledge.setting
    if me.written_out:
        return absent(setting, me.name)
    if knowledge.guilty:
        return Refusal(Why.MURDERER, "You did it. The murderer cannot accuse anyone.")
    if me.ended != setting.raft and knowledge.day <= setting.days:
        raft = setting.describe(setting.raft)
        return Refusal(Why.NOT_AT_RAFT, f"To accuse, your day must end at {raft}.")
    if knowledge.day <= setting.days and setting.rules.court and is_thin(knowledge):
        return Refusal(
            Why.THIN_CASE,
            f"You have {len(knowledge.suspects)} suspects left. Before the last day, a case is "
            f"heard only once you are down to {setting.rules.court.strong}.",
        )
    return None


def is_thin(knowledge: Knowledge) -> bool:
    court = knowledge.setting.rules.court
    return court is not None and len(knowledge.suspects) > court.strong


def passes_the_raft(knowledge: Knowledge, plan: Plan) -> bool:
    """Whether a route crosses the raft and does not end there, which earns no accusation (A1)."""
    raft, entered = knowledge.setting.raft, [leg.at for leg in plan.legs if leg.enters]
    return raft in entered and entered[-1] != raft


def settle(scenario: Scenario, world: World, inputs: Inputs) -> Outcome:
    """`world` is the one that `resolve` gave for the same day."""
    ledger = Ledger(scenario, world)
    heard = hear_answers(ledger, world.hearings, inputs.replies)
    statements = (*world.statements, *(replace(each, day=world.day - 1) for each in heard))
    record(ledger, (ruling for ruling in inputs.rulings if ruling.power is Power.VERDICT))
    champion = None
    for accusation, is_heard in _by_strength(scenario, world, _in_turn(ledger, world, inputs)):
        who = accusation.who
        ruled = inputs.ruled(who, Power.VERDICT)
        verdict = Verdict(ruled) if ruled else _judge(scenario, world, accusation, is_heard)
        verdict = Verdict.UNHEARD if champion else verdict
        ledger.tell([who], Kind.VERDICT, about=accusation.names, why=verdict)
        if verdict is Verdict.RIGHT:
            champion = who
        elif verdict is Verdict.WRONG:
            ledger.change(who, written_out=True)
            ledger.announce(Kind.WRITTEN_OUT, who)
    if not champion and world.day > scenario.setting.days:
        champion = scenario.murderer
    if champion:
        truth = scenario.role[scenario.murderer].guilty
        ledger.announce(Kind.CHAMPION, champion, about=scenario.murderer, text=truth)
    settled = replace(
        world, cast=ledger.cast, hearings=(), champion=champion, statements=statements
    )
    return Outcome(settled, tuple(ledger.events))


def _in_turn(ledger: Ledger, world: World, inputs: Inputs) -> list[Accusation]:
    """The lawful accusations, in the order in which they are heard (A2, A4)."""
    scenario = ledger.scenario
    lawful: dict[str, Accusation] = {}
    for accusation in inputs.accusations:
        who = accusation.who
        if who not in world.cast:
            ledger.refuse(who, Part.ACCUSATION, absent(scenario.setting, who))
        elif fault := accusation_fault(
            know(scenario, world, who), accusation.names, spent=who in lawful
        ):
            ledger.refuse(who, Part.ACCUSATION, fault)
        else:
            lawful[who] = accusation

    def turn(who: str) -> tuple[float, int]:
        distance = _way_home(scenario, world, who)
        return distance, 0 if distance else world.cast[who].raft_step

    return [lawful[who] for who in sorted(lawful, key=turn)]


def _by_strength(
    scenario: Scenario, world: World, in_turn: list[Accusation]
) -> list[tuple[Accusation, bool]]:
    """Strong cases first, then the few thin ones that are heard. Each says whether it is (A7)."""
    if not (court := scenario.setting.rules.court):
        return [(accusation, True) for accusation in in_turn]
    left = {each: len(know(scenario, world, each.who).suspects) for each in in_turn}
    strong = [each for each in in_turn if left[each] <= court.strong]
    thin = [e for e in in_turn if e not in strong and not _is_late(scenario, world, e.who)]
    best = sorted(thin, key=left.__getitem__)[: court.best_thin]
    first = [each for each in thin if each not in best][: court.first_thin]
    heard = [*strong, *best, *first]
    return [(each, each in heard) for each in dict.fromkeys([*heard, *in_turn])]


def _judge(scenario: Scenario, world: World, accusation: Accusation, is_heard: bool) -> Verdict:
    if _is_late(scenario, world, accusation.who):
        return Verdict.TOO_LATE
    if not is_heard:
        return Verdict.THIN
    return Verdict.RIGHT if accusation.names == scenario.murderer else Verdict.WRONG


def _is_late(scenario: Scenario, world: World, who: str) -> bool:
    distance = _way_home(scenario, world, who)
    return distance == math.inf or distance > _way_home(scenario, world, scenario.murderer)


def _way_home(scenario: Scenario, world: World, who: str) -> float:
    distance = way_home(scenario.setting, world.cast[who])
    return math.inf if distance is None else distance


def way_home(setting: Setting, castaway: Castaway) -> int | None:
    """The cheapest legal way to the raft from where the day ended, if there is one (A4)."""
    distances = distances_to(setting.board, setting.raft, ignored_by(setting.rules, castaway))
    return distances.get(castaway.ended or castaway.at)
