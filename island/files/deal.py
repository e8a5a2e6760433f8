"""Dealing a solution from a seed. Whatever the scenario pins stays as it is."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from island.files.errors import FieldError
from island.files.fields import spelt_as
from island.files.scenario_build import build_setting
from island.files.scenario_schema import (
    ANYONE,
    OptionSpec,
    PlaceSpec,
    RoleSpec,
    ScenarioSpec,
    SecretSpec,
)
from island.files.scenario_sense import gifts
from island.rules.board import Terrain
from island.rules.dice import pick, roll
from island.rules.scenario import PLAYERS_CHOICE
from island.rules.squares import Square

CLUES_A_PLACE = 2

T = TypeVar("T")
Gift = TypeVar("Gift", SecretSpec, OptionSpec)


def new_seed() -> str:
    return secrets.token_hex(32)


def deal(spec: ScenarioSpec, seed: str) -> ScenarioSpec:
    dealer = _Dealer(spec, seed)
    lived_in = dealer.lived_in()
    return spec.model_copy(
        update={
            "murderer": dealer.murderer,
            "lived_in": 0,
            "cast": tuple(map(dealer.role, spec.cast)),
            "places": tuple(dealer.place(place, lived_in) for place in spec.places),
            "secrets": tuple(map(dealer.secret, spec.secrets)),
        }
    )


class _Dealer:
    def __init__(self, spec: ScenarioSpec, seed: str) -> None:
        self.spec, self.seed, self.setting = spec, seed, build_setting(spec)
        suspects = self.setting.suspects
        self.murderer = spelt_as(spec.murderer, suspects) if spec.murderer else self._murderer()
        self.innocents = [name for name in suspects if name != self.murderer]
        self.to_reveal = self.shuffled(self.innocents, "reveal")
        self.clues = Counter(role.clue for role in spec.cast if role.clue)
        self.clue_at = self._clue_places()

    def pick(self, choices: Sequence[T], *purpose: object) -> T:
        return pick(choices, self.seed, "deal", *purpose)

    def shuffled(self, choices: Iterable[T], purpose: str) -> list[T]:
        return sorted(choices, key=lambda choice: roll(self.seed, "deal", purpose, choice))

    def _murderer(self) -> str:
        suspects = self.setting.suspects
        cleared = {spelt_as(gift.reveal, suspects) for _, gift in gifts(self.spec) if gift.reveal}
        cleared |= {role.name for role in self.spec.cast if role.clue}
        if not (possible := [name for name in suspects if name not in cleared]):
            raise FieldError(("scenario", "cast"), "every suspect has a clue, so nobody did it.")
        return self.pick(possible, "murderer")

    def _clue_places(self) -> dict[str, Square]:
        """The murderer draws like anyone else, so a cover's place tells nothing."""
        unfit = (self.spec.start, self.spec.raft)
        fit = [place.at for place in self.spec.places if place.at not in unfit and not place.lair]
        unplaced = [role.name for role in self.spec.cast if not role.clue]
        dealt = {}
        for name in self.shuffled(set(unplaced) & set(self.setting.suspects), "clues"):
            if not fit:
                raise FieldError(("scenario", "places"), "there is no marked place to hide a clue.")
            roomy = [square for square in fit if self.clues[square] < CLUES_A_PLACE]
            dealt[name] = self.pick(roomy or fit, "clue", name)
            self.clues[dealt[name]] += 1
        return dealt

    def role(self, role: RoleSpec) -> RoleSpec:
        if role.name == self.setting.victim:
            return role
        key = "cover" if role.name == self.murderer else "clue"
        item = role.item or self.pick(PLAYERS_CHOICE, "item", role.name).value
        return role.model_copy(
            update={key: getattr(role, key) or self.clue_at[role.name], "item": item}
        )

    def lived_in(self) -> list[Square]:
        terrain, places = self.setting.board.terrain, self.spec.places
        pinned = [place.at for place in places if place.occupied]
        free = [
            p.at for p in places if terrain[p.at] is Terrain.STATION and not (p.safe or p.occupied)
        ]
        wanted = max(self.spec.lived_in - len(pinned), 0)
        if wanted > len(free):
            cause = f"the marked stations that can be lived in number {len(pinned + free)}."
            raise FieldError(("scenario", "lived_in"), cause)
        return pinned + self.shuffled(free, "lived-in")[:wanted]

    def place(self, place: PlaceSpec, lived_in: list[Square]) -> PlaceSpec:
        someone = place.someone
        if "{someone}" in place.text and not someone:
            someone = self.pick(self.setting.suspects, "someone", place.at)
        return place.model_copy(update={"occupied": place.at in lived_in, "someone": someone})

    def secret(self, secret: SecretSpec) -> SecretSpec:
        at = (self.pick(secret.at, "secret", secret.id),)
        options = tuple(self._revealing(option) for option in secret.options)
        return self._revealing(secret).model_copy(update={"at": at, "options": options})

    def _revealing(self, gift: Gift) -> Gift:
        if gift.reveal != ANYONE:
            return gift
        self.to_reveal = self.to_reveal[1:] + self.to_reveal[:1]
        return gift.model_copy(update={"reveal": next(iter(self.to_reveal), None)})
