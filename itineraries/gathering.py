"""A day's rows as the engine's inputs, in the shape of a game file's day."""

from island.files.day_schema import AccusationSpec, DaySpec, ForkSpec, JointSpec, OrderSpec
from island.models import Day
from island.rules.inputs import Power
from island.store import ruling_specs
from itineraries import interrogations, powers, testimony


def travel_inputs(day: Day) -> DaySpec:
    """What `resolve` needs. Where the computer has planned again, only its last plan counts."""
    # Every version is played: they settle the queue (M9), and the game's file lists them.
    versions = day.itinerary_set.filter(dropped=False).defer("text", "passed_over")
    rows = list(versions.select_related("character"))
    latest = {row.character_id: row for row in rows}
    orders = [row for row in rows if row.entered_by_id or row is latest[row.character_id]]
    # By key, since asking again after a ruling must not change the record of the day.
    prompts = sorted(day.prompts.exclude(answered_at=None), key=lambda prompt: prompt.key)
    answered = [(prompt.fork, prompt.answer) for prompt in prompts]
    plain = (OrderSpec(who=o.character.name, route=o.reading, tail=o.tail or None) for o in orders)
    return DaySpec(
        orders=(*plain, *interrogations.as_orders(day)),
        forks=tuple(ForkSpec.model_validate(answer) for fork, answer in answered if fork),
        joint=tuple(JointSpec.model_validate(answer) for fork, answer in answered if not fork),
        rulings=tuple(ruling for ruling in ruling_specs(day) if ruling.kind is not Power.VERDICT),
        powers=tuple(powers.as_uses(day)),
    )


def closing_inputs(day: Day) -> DaySpec:
    """What `settle` needs."""
    accusations = day.accusation_set.values_list("character__name", "names")
    return DaySpec(
        accusations=tuple(AccusationSpec(who=who, names=names) for who, names in accusations),
        answers=testimony.as_replies(day),
        rulings=tuple(ruling for ruling in ruling_specs(day) if ruling.kind is Power.VERDICT),
    )
