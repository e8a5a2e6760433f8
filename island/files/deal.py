"""Dealing a solution from a seed. Whatever the scenario pins stays as it is."""

import secrets
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from island.files.errors import raise_first
from island.files.evidence import is_dealt, suspect_roles, trait_of
from island.files.fields import fold
from island.files.leeway import deal_faults, hiding_places, possible_murderers, stations, unplaced
from island.files.scenario_build import build_setting
from island.files.scenario_schema import (
    ANYONE,
    EvidenceSpec,
    OptionSpec,
    PlaceSpec,
    RoleSpec,
    ScenarioSpec,
    SecretSpec,
)
from island.rules.dice import pick, roll
from island.rules.scenario import Subject
from island.rules.squares import Square

CLUES_A_PLACE = 2
BARREN_A_TIP = 3

T = TypeVar("T")
Gift = TypeVar("Gift", SecretSpec, OptionSpec)
Tipster = TypeVar("Tipster", PlaceSpec, SecretSpec, OptionSpec)


def new_seed() -> str:
    return secrets.token_hex(32)


def deal(spec: ScenarioSpec, seed: str) -> ScenarioSpec:
    raise_first(deal_faults(spec))
    dealer = _Dealer(spec, seed)
    lived_in = dealer.lived_in()
    return spec.model_copy(
        update={
            "murderer": dealer.murderer,
            "lived_in": 0,
            "cast": tuple(map(dealer.role, spec.cast)),
            "places": tuple(dealer.place(place, lived_in) for place in spec.places),
            "secrets": tuple(map(dealer.secret, spec.secrets)),
            "evidence": dealer.evidence,
        }
    )


class _Dealer:
    def __init__(self, spec: ScenarioSpec, seed: str) -> None:
        self.spec: ScenarioSpec = spec
        self.seed, self.setting = seed, build_setting(spec)
        suspects = self.setting.suspects
        self.murderer = self.pick(possible_murderers(spec), "murderer")
        self.innocents = [name for name in suspects if name != self.murderer]
        self.to_reveal = self.shuffled(self.innocents, "reveal")
        self.clues = Counter(role.clue for role in spec.cast if role.clue)
        self.clue_at = self._clue_places()
        self.evidence_at: Counter[Square] = Counter()
        self.evidence = tuple(map(self._piece, spec.evidence))

    def pick(self, choices: Sequence[T], *purpose: object) -> T:
        return pick(choices, self.seed, "deal", *purpose)

    def shuffled(self, choices: Iterable[T], purpose: str) -> list[T]:
        return sorted(choices, key=lambda choice: roll(self.seed, "deal", purpose, choice))

    def _clue_places(self) -> dict[str, Square]:
        """The murderer draws like anyone else, so a cover's place tells nothing."""
        fit = hiding_places(self.spec)
        dealt = {}
        for name in self.shuffled(unplaced(self.spec), "clues"):
            roomy = [square for square in fit if self.clues[square] < CLUES_A_PLACE]
            dealt[name] = self.pick(roomy or fit, "clue", name)
            self.clues[dealt[name]] += 1
        return dealt

    def _piece(self, piece: EvidenceSpec) -> EvidenceSpec:
        """Its place has nothing to do with who did it. Pieces lie apart, while there is room."""
        fit = piece.at or hiding_places(self.spec)
        at = self.pick([s for s in fit if not self.evidence_at[s]] or fit, "evidence", piece.id)
        self.evidence_at[at] += 1
        return piece.model_copy(
            update={"at": (at,), **({} if is_dealt(piece) else self._truth(piece))}
        )

    def _truth(self, piece: EvidenceSpec) -> dict[str, object]:
        if not piece.trait:
            drawn = self.shuffled(self.innocents, f"among/{piece.id}")[: piece.among - 1]
            return {
                "names": tuple(n for n in self.setting.suspects if n in (self.murderer, *drawn))
            }
        values = {role.name: trait_of(role, piece.trait) for role in suspect_roles(self.spec)}
        own = values[self.murderer]
        others = [value for value in dict.fromkeys(values.values()) if fold(value) != fold(own)]
        return {"value": self.pick(others, "denies", piece.id) if piece.denies else own}

    def _tipping(self, tipster: Tipster, own: Square, purpose: str) -> Tipster:
        """A tip tells of somewhere else. If the deal has nowhere to tell of, it says nothing."""
        if not tipster.tip or tipster.tip_at:
            return tipster
        places = hiding_places(self.spec)
        roles = [role for role in self.spec.cast if role.name in self.innocents]
        clues = list(dict.fromkeys(role.clue or self.clue_at[role.name] for role in roles))
        fit = {
            Subject.CLUE: clues,
            Subject.EVIDENCE: list(self.evidence_at),
            Subject.BARREN: [s for s in places if s not in clues and not self.evidence_at[s]],
            Subject.STATION: [square for group in stations(self.spec) for square in group],
        }[tipster.tip]
        drawn = self.shuffled((square for square in fit if square != own), f"tip/{purpose}")
        count = BARREN_A_TIP if tipster.tip is Subject.BARREN else 1
        return tipster.model_copy(update={"tip_at": tuple(drawn[:count])})

    def role(self, role: RoleSpec) -> RoleSpec:
        if role.name == self.setting.victim:
            return role
        key = "cover" if role.name == self.murderer else "clue"
        choices = self.setting.rules.choices
        item = role.item or (self.pick(choices, "item", role.name) if choices else None)
        return role.model_copy(
            update={key: getattr(role, key) or self.clue_at[role.name], "item": item}
        )

    def lived_in(self) -> list[Square]:
        pinned, free = stations(self.spec)
        wanted = max(self.spec.lived_in - len(pinned), 0)
        return pinned + self.shuffled(free, "lived-in")[:wanted]

    def place(self, place: PlaceSpec, lived_in: list[Square]) -> PlaceSpec:
        someone = place.someone
        if "{someone}" in place.text and not someone:
            someone = self.pick(self.setting.suspects, "someone", place.at)
        place = self._tipping(place, place.at, place.at)
        return place.model_copy(update={"occupied": place.at in lived_in, "someone": someone})

    def secret(self, secret: SecretSpec) -> SecretSpec:
        at = self.pick(secret.at, "secret", secret.id)
        options = tuple(
            self._tipping(self._revealing(option), at, f"{secret.id}/{option.id}")
            for option in secret.options
        )
        secret = self._tipping(self._revealing(secret), at, secret.id)
        return secret.model_copy(update={"at": (at,), "options": options})

    def _revealing(self, gift: Gift) -> Gift:
        if gift.reveal != ANYONE:
            return gift
        self.to_reveal = self.to_reveal[1:] + self.to_reveal[:1]
        return gift.model_copy(update={"reveal": next(iter(self.to_reveal), None)})
