"""One party's way through the day, and what it finds (M2, C1, N4, S1-S6)."""

from collections import deque
from collections.abc import Mapping
from typing import Any

from island.rules.actions import Footing, Investigate, route_text
from island.rules.clock import step_of
from island.rules.events import Kind, Source
from island.rules.finds import search, tip_off
from island.rules.inputs import CARRY_ON, ForkAnswer
from island.rules.ledger import Ledger
from island.rules.parties import Party
from island.rules.powers import Roadblock
from island.rules.prompts import Asker, ForkPrompt, Offer, plan_choice
from island.rules.refusals import Part
from island.rules.routes import Leg
from island.rules.scenario import Option, Secret, Trigger
from island.rules.squares import Square


class Trek:
    def __init__(
        self,
        ledger: Ledger,
        party: Party,
        footing: Footing,
        lair: tuple[str, ...],
        answers: Mapping[tuple[str, str], ForkAnswer],
        ask: Asker | None = None,
        roadblock: Roadblock | None = None,
    ) -> None:
        self.ledger, self.footing, self.lair, self.answers = ledger, footing, lair, answers
        self.leader, self.members, self.ask = party.leader, party.members, ask
        self.roadblock = roadblock if roadblock and roadblock.laid_by != party.leader else None
        self.legs = deque(party.plan.legs)
        self.at, self.clock = footing.start, footing.clock
        self.step = 0  # of the latest action, before any delay that it met
        self.entered: list[tuple[int, Square]] = []
        self.moves: list[tuple[Square, Leg]] = []  # on foot, each with where it began
        self.searched: list[Square] = []
        self.prompt: ForkPrompt | None = None
        for name in party.members:
            why = "silence" if party.silent and name == party.leader else ""
            ledger.tell([name], Kind.SET_OUT, at=self.at, amount=self.clock, why=why)

    @property
    def next_step(self) -> int | None:
        """The step on which the next action falls, if there is one and it fits in the day."""
        if self.prompt or not self.legs:
            return None
        clock = self.clock + self.legs[0].cost
        return step_of(clock) if clock <= self.footing.dusk else None

    def next_secret(self) -> Secret | None:
        """The secret that the next action would set off."""
        leg = self.legs[0]
        secret = self.ledger.scenario.secret_at.get(leg.at)
        if secret is None or secret.id in self.ledger.claimed:
            return None
        if secret.trigger is Trigger.ENTER:
            return secret if leg.enters else None
        return secret if isinstance(leg.action, Investigate) else None

    def square_after(self, step: int) -> Square:
        return self.trail(step)[-1]

    def trail(self, steps: int) -> list[Square]:
        """Where the party was at dawn, and after each of so many steps."""
        moved, at = dict(self.entered), self.footing.start
        return [at := moved.get(step, at) for step in range(steps + 1)]

    def act(self) -> None:
        secret, leg = self.next_secret(), self.legs.popleft()
        self.clock += leg.cost
        self.step = step_of(self.clock)
        if leg.enters:
            self._enter(leg)
        elif isinstance(leg.action, Investigate):
            self._investigate()
        else:
            self._tell(Kind.WAITED)
        if secret:
            self._set_off(secret)

    def _tell(self, kind: Kind, **details: Any) -> None:
        self.ledger.tell(self.members, kind, self.step, self.at, **details)

    def _enter(self, leg: Leg) -> None:
        if leg.fork:
            strangers = [m for m in self.members if leg.fork not in self.ledger.cast[m].secrets]
            self._show(self.ledger.scenario.secret[leg.fork], strangers)
        else:
            self.moves.append((self.at, leg))
        self.at = leg.at
        self.entered.append((self.step, leg.at))
        why = "passage" if leg.fork else ""
        self.ledger.tell(self.members, Kind.MOVED, self.step, leg.at, why=why, title=leg.label)
        if (block := self.roadblock) and block.trace.at == leg.at:
            self.clock += block.delay
            self._tell(Kind.DELAYED, amount=block.delay, title=block.title)
            self.ledger.give_evidence(self.members, block.trace, self.step, leg.at)

    def _investigate(self) -> None:
        search(self.ledger, self.members, self.step, self.at)
        place = self.ledger.scenario.setting.place_at.get(self.at)
        if place and place.lair:
            for clears in self.lair:
                self.ledger.give_clue(self.members, clears, Source.LAIR, self.step)
        else:
            self.searched.append(self.at)

    def _set_off(self, secret: Secret) -> None:
        knew = secret.id in self.ledger.cast[self.leader].secrets
        first_time = self.ledger.remember(self.leader, "set_off", secret.id)
        if secret.first_only:
            self.ledger.claimed.append(secret.id)
            self.ledger.note(Kind.CLAIMED, self.leader, step=self.step, about=secret.id)
        if first_time or secret.delay:
            self._show(secret, list(self.members))
        if secret.delay:
            self.clock += secret.delay
            self._tell(Kind.DELAYED, amount=secret.delay)
        if first_time:
            self._receive(secret)
        if not knew:
            self._fork(secret)

    def _show(self, secret: Secret, members: list[str]) -> None:
        for member in members:
            new = self.ledger.remember(member, "secrets", secret.id)
            self.ledger.tell(
                [member],
                Kind.SECRET,
                step=self.step,
                at=secret.at,
                about=secret.id,
                why="new" if new else "again",
                title=secret.title,
                text=secret.text,
            )

    def _receive(self, gift: Secret | Option) -> None:
        if gift.item:
            self.ledger.give_item(self.leader, gift.item)
            self._tell(Kind.ITEM, about=gift.item, others=(self.leader,))
        if gift.reveal:
            self.ledger.give_clue(self.members, gift.reveal, Source.SECRET, self.step)
        if gift.tip:
            tip_off(self.ledger, self.members, self.step, self.at, gift.tip)

    def _fork(self, secret: Secret) -> None:
        left = self.footing.dusk - self.clock
        offers = tuple(
            Offer(
                option.id,
                option.label,
                option.to,
                option.cost,
                not option.to or option.cost <= left,
            )
            for option in secret.options
        )
        if not any(offer.fits for offer in offers):
            return
        rest = route_text(tuple(leg.action for leg in self.legs))
        prompt = ForkPrompt(self.leader, secret.id, self.at, self.clock, offers, secret.title, rest)
        if answer := self.answers.get((self.leader, secret.id)) or (self.ask and self.ask(prompt)):
            self._choose(secret, prompt, answer)
        else:
            self.prompt = prompt

    def _choose(self, secret: Secret, prompt: ForkPrompt, answer: ForkAnswer) -> None:
        plan = plan_choice(prompt, self.footing, answer.choice, answer.route)
        if plan.refusal:
            self.ledger.refuse(self.leader, Part.FORK, plan.refusal)
        if plan.refusal or answer.choice == CARRY_ON:
            self._tell(Kind.CHOSE, about=CARRY_ON)
            return
        self.ledger.pass_over(self.leader, "route from a fork", plan.ignored)
        option = next(option for option in secret.options if option.id == answer.choice)
        self._tell(Kind.CHOSE, about=option.id, title=option.label, text=option.text)
        self._receive(option)
        if option.to:
            self.legs = deque(plan.legs)
