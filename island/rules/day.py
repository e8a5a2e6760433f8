"""A day's first stage: orders, travel and the night."""

from collections.abc import Iterator
from dataclasses import dataclass

from island.rules import rulings
from island.rules.events import Event, Kind
from island.rules.inputs import Inputs, Power
from island.rules.interrogations import put_questions
from island.rules.knowledge import know_all, whereabouts
from island.rules.ledger import Ledger, Outcome
from island.rules.night import Night, post_bulletin
from island.rules.orders import check_orders, queue_orders
from island.rules.parties import Party, form_parties
from island.rules.powers import pitch_camp, roadblock_of, take_powers
from island.rules.prompts import Asker, Prompt
from island.rules.scenario import Scenario
from island.rules.travel import make_camp, note_meetings, travel, worn_out
from island.rules.trek import Trek
from island.rules.world import Sighting, World


@dataclass(frozen=True, slots=True)
class Pending:
    """A day that waits for answers (S7). The events are each party's story so far."""

    prompts: tuple[Prompt, ...]
    events: tuple[Event, ...]


def resolve(
    scenario: Scenario, seed: str, world: World, inputs: Inputs, ask: Asker | None = None
) -> Outcome | Pending:
    """`ask` answers on the spot any fork that the inputs leave open, to save a second run."""
    dawn = rulings.at_dawn(world, inputs.rulings)
    knowledge = know_all(scenario, dawn)
    ledger = Ledger(scenario, dawn)
    checked = list(check_orders(scenario.setting, knowledge, inputs.orders))
    queue = queue_orders(ledger, checked)
    in_messages = [each.use for each in checked if each.use and not each.refusal]
    use = take_powers(ledger, knowledge, [*in_messages, *inputs.powers])
    hearings = put_questions(ledger, knowledge, queue)
    parties, circles = form_parties(ledger, knowledge, queue, inputs.joint)

    answers = {(answer.who, answer.fork): answer for answer in inputs.forks}
    roadblock = roadblock_of(ledger, use)
    treks = [
        Trek(ledger, party, knowledge[party.leader].footing, dawn.lair, answers, ask, roadblock)
        for party in parties
    ]
    travel(treks, circle_undecided=bool(circles))
    _warn_of_strays(ledger, parties, inputs)
    prompts: list[Prompt] = [*circles, *(trek.prompt for trek in treks if trek.prompt)]
    if prompts:
        return Pending(tuple(sorted(prompts, key=lambda prompt: prompt.who)), tuple(ledger.events))

    for trek in treks:
        make_camp(ledger, trek)
        ledger.use_up(trek.leader, worn_out(knowledge[trek.leader], trek))
    note_meetings(ledger, treks)
    _dusk(ledger, dawn, parties, inputs)
    night = Night(ledger, seed, dawn.day, inputs)
    if dawn.day < scenario.setting.days:
        night.fall(parties)
    pitch_camp(ledger, use, night.kidnapped)
    post_bulletin(ledger, knowledge, night.kidnapped)
    tomorrow = World(
        dawn.day + 1,
        ledger.cast,
        tuple(ledger.claimed),
        night.lair,
        hearings,
        statements=dawn.statements,
        sightings=(*dawn.sightings, *_sightings(ledger, dawn)),
        traces=ledger.hiding.traces,
    )
    return Outcome(tomorrow, tuple(ledger.events))


def _sightings(ledger: Ledger, dawn: World) -> Iterator[Sighting]:
    for name, woke in whereabouts(dawn).items():
        castaway = ledger.cast[name]
        if woke and (slept := castaway.shown or (None if castaway.hidden else castaway.ended)):
            yield Sighting(name, woke, slept, dawn.day)


def _dusk(ledger: Ledger, dawn: World, parties: list[Party], inputs: Inputs) -> None:
    rulings.at_dusk(ledger, inputs.rulings)
    rulings.record(ledger, (r for r in inputs.rulings if r.power is not Power.VERDICT))
    for party in parties:
        held = ledger.cast[party.leader].exemptions
        for name in party.members:
            ledger.tell([name], Kind.ENDED, at=ledger.cast[name].at)
            if held.extra_steps or held.ignored or inputs.ruled(name, Power.POSITION):
                rulings.warn_of_the_impossible(ledger, dawn, name)


def _warn_of_strays(ledger: Ledger, parties: list[Party], inputs: Inputs) -> None:
    """Tell narrators of entries that do nothing because they are under the wrong name."""
    followers = {name for party in parties for name in party.members if name != party.leader}
    told = ledger.events if inputs.joint else ()
    circled = {event.who for event in told if event.kind is Kind.CIRCLE}
    strays = [
        *(
            (name, "The night set for {} is unused: they follow a leader.")
            for name in inputs.night
            if name in followers
        ),
        *(
            (a.who, "The fork answer from {} is unused: they follow a leader.")
            for a in inputs.forks
            if a.who in followers
        ),
        *(
            (j.lead, "The joint route led by {} is unused: they are in no circle.")
            for j in inputs.joint
            if j.lead not in circled
        ),
    ]
    for name, text in strays:
        ledger.note(Kind.WARNING, name, text=text.format(name))
