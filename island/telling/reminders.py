"""What a player should bear in mind as they plan a route."""

from collections.abc import Iterator

from island.rules.board import Obstacle
from island.rules.gear import Effect
from island.rules.knowledge import Knowledge
from island.rules.phrases import a_or_an, counted
from island.telling.words import obstacle_name


def reminders(me: Knowledge) -> Iterator[str]:
    if me.me.shown:
        yield (
            f"Everyone thinks that you slept at {me.setting.describe(me.me.shown)}. To end today "
            "more than a day’s walk from there would give you away."
        )
    yield from _for_one_use(me)


def _for_one_use(me: Knowledge) -> Iterator[str]:
    """The day's steps and moves already count on these, and they go without being asked (G2)."""
    rules, stuff = me.setting.rules, me.me.stuff
    for gear in rules.held(stuff, Effect.STEPS):
        if gear.once:
            steps = counted(gear.amount, "step")
            yield f"Your {gear.name} gives {steps} of today’s, and is used up if you need any."
    for gear in rules.held(stuff, Effect.TERRAIN):
        if gear.once:
            name = obstacle_name(gear.against, me.setting)
            way = f"through {a_or_an(name)}" if gear.against == Obstacle.CLIFF else f"over {name}"
            yield f"A route {way} uses up your {gear.name}."
