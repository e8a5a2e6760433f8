"""Why a prize or a night went as it did."""

from island.replay.journeys import Replay
from island.rules.events import Event, Kind, Shield
from island.rules.inputs import Fate, Power
from island.rules.ruleset import STANDARD
from island.rules.scenario import Secret, Setting, Trigger
from island.telling.words import danger_name, item_name


def _arrivals(replay: Replay, secret: Secret) -> dict[str, Event]:
    """For all who reached a secret's square, what would have set it off, or else their arrival."""
    trigger = Kind.MOVED if secret.trigger is Trigger.ENTER else Kind.SEARCHED
    reached: dict[str, Event] = {}
    for kind in (trigger, Kind.MOVED):
        for event in replay.of_kind(kind):
            if event.at == secret.at:
                reached.setdefault(event.who, event)
    return reached


def why_won(replay: Replay, secret: Secret, claim: Event) -> str:
    """The earlier step wins, and then the queue (S4)."""
    reasons = [
        _why_lost(replay, secret, claim, rival)
        for rival in _arrivals(replay, secret).values()
        if rival.who != claim.who
    ]
    return " ".join(reasons) or "Nobody else reached that square today."


def _why_lost(replay: Replay, secret: Secret, claim: Event, rival: Event) -> str:
    leader = replay.journeys[rival.who].leader
    if leader != rival.who:
        return f"{rival.who} came with {leader}, and only a leader can claim it."
    if secret.trigger is Trigger.INVESTIGATE and rival.kind is Kind.MOVED:
        return f"{rival.who} got there on step {rival.step}, but did not investigate."
    did = "got there" if rival.kind is Kind.MOVED else "investigated"
    if rival.step == claim.step:
        return f"{rival.who} {did} on the same step, but {claim.who} was ahead in the queue."
    return f"{rival.who} {did} on step {rival.step}, so the earlier step won."


def why_night(replay: Replay, night: Event, setting: Setting | None = None) -> str:
    """The roll, and whatever stopped or overruled it (N1-N3)."""
    leader = replay.journeys[night.who].leader
    if night.why == Shield.SHELTER:
        return "The place is safe, so no roll applies."
    reasons = [_roll(replay, night.who, leader, setting)]
    if night.why:
        reasons.append(f"Stopped by {_shield(night.why, setting)}.")
    if ruling := _ruling(replay, night.who, Power.FATE):
        reasons.append(f"Overruled: {ruling.text}" if ruling.text else "Overruled.")
    landing = _ruling(replay, night.who, Power.LANDING) or _ruling(replay, leader, Power.LANDING)
    if night.to and landing:
        reasons.append("The landing was ruled" + (f": {landing.text}" if landing.text else "."))
    return " ".join(reasons)


def _shield(shield: str, setting: Setting | None) -> str:
    if shield == Shield.IMMUNITY:
        return "an immunity"
    gear = setting.rules.item.get(shield) if setting else None
    is_spent = gear is not None and gear.once and gear != STANDARD.item.get(shield)
    return f"the {item_name(shield, setting)}{', which is used up' * is_spent}"


def _roll(replay: Replay, who: str, leader: str, setting: Setting | None) -> str:
    roll = next((e for e in replay.of_kind(Kind.ROLLED) if e.who == leader), None)
    if roll is None:
        return "Nothing was rolled."
    whose = "The roll" if who == leader else f"{leader}’s roll for the party"
    fate = "nothing" if roll.about == Fate.NOTHING else danger_name(roll.about, setting)
    if roll.why == "set":
        return f"{whose}, set by hand: {fate}."
    if setting and setting.rules.die != STANDARD.die:
        return f"{whose}: {fate} ({setting.rules.danger[roll.about].odds}% of nights)."
    return f"{whose}: {fate}."


def _ruling(replay: Replay, who: str, power: Power) -> Event | None:
    latest_first = reversed(replay.of_kind(Kind.RULING))
    return next((e for e in latest_first if (e.who, e.about) == (who, power)), None)
