"""From a scenario as written to the engine's values, with its prose filled in."""

import re
from dataclasses import replace

from island.files.evidence import finding, fits
from island.files.fields import spelt_as
from island.files.rules_build import build_rules
from island.files.scenario_schema import (
    EvidenceSpec,
    OptionSpec,
    PlaceSpec,
    RoleSpec,
    ScenarioSpec,
    SceneSpec,
    SecretSpec,
)
from island.files.scenario_sense import board_of
from island.rules.clock import STEP
from island.rules.scenario import (
    Evidence,
    Find,
    Option,
    Place,
    PreparedScene,
    Profile,
    Role,
    Scenario,
    Secret,
    Setting,
    Tip,
)
from island.rules.squares import Square


def build_setting(spec: ScenarioSpec) -> Setting:
    """The public part, which needs no deal."""
    return _Builder(spec).setting()


def build_scenario(spec: ScenarioSpec) -> Scenario:
    """`spec` has passed `check_sense` and `check_dealt`."""
    build = _Builder(spec)
    return Scenario(
        build.setting(),
        roles=tuple(map(build.role, spec.cast)),
        murderer=build.name(spec.murderer) or "",
        finds=tuple(map(build.find, spec.places)),
        secrets=tuple(map(build.secret, spec.secrets)),
        evidence=tuple(map(build.evidence, spec.evidence)),
        scenes=tuple(map(build.scene, spec.scenes)),
    )


def in_a_sentence(name: str) -> str:
    """Give a place's name its article: "the Caves", but "Rousseau's Camp"."""
    if re.match(r"\w+['’]s?\s", name):
        return name
    return "the " + re.sub(r"(?i)^the\s+", "", name)


class _Builder:
    def __init__(self, spec: ScenarioSpec) -> None:
        self.spec, self.rules = spec, build_rules(spec)
        self.victim = self.name(spec.victim)

    def name(self, name: str | None) -> str | None:
        return name and spelt_as(name, (role.name for role in self.spec.cast))

    def item(self, name: str | None) -> str | None:
        return name and spelt_as(name, self.rules.item)

    def prose(self, text: str, **more: str) -> str:
        words = {"victim": self.victim or "the victim", **more}
        return re.sub(r"\{(\w+)\}", lambda gap: words.get(gap[1], gap[0]), text).strip()

    def setting(self) -> Setting:
        spec = self.spec
        places = tuple(
            Place(
                place.at,
                place.name,
                place.safe,
                place.sanctuary,
                place.lair,
                self.prose(place.about),
            )
            for place in spec.places
        )
        cast = tuple(map(self.profile, spec.cast))
        powers = tuple(
            replace(power, text=self.prose(power.text), trace=self.prose(power.trace))
            for power in self.rules.powers
        )
        return Setting(
            board_of(spec),
            spec.raft,
            places,
            cast,
            self.victim,
            spec.days,
            spec.title,
            self.prose(spec.story),
            replace(self.rules, powers=powers),
        )

    def profile(self, role: RoleSpec) -> Profile:
        paragraphs = role.dossier.splitlines()
        if role.name == self.victim:  # who had no quarrel with themselves
            paragraphs = [text for text in paragraphs if "{victim}" not in text]
        traits = tuple(sorted(role.traits.items()))  # a database may store them in any order
        dossier = self.prose("\n".join(paragraphs))
        return Profile(role.name, self.prose(role.tagline), dossier, traits)

    def role(self, role: RoleSpec) -> Role:
        return Role(
            role.name,
            role.start or self.spec.start,
            self.item(role.item),
            clue=None if role.name == self.victim else role.clue,
            cover=role.cover,
            secret=self.prose(role.secret),
            alibi=self.prose(role.alibi, place=self.whereabouts(role.clue or role.cover)),
            clue_text=self.prose(role.clue_text),
            guilty=self.prose(role.guilty),
        )

    def whereabouts(self, square: Square | None) -> str:
        names = [place.name for place in self.spec.places if place.at == square]
        return f"{in_a_sentence(names[0])} ({square})" if names else square or "a place unknown"

    def find(self, place: PlaceSpec) -> Find:
        text = self.prose(place.text, someone=self.name(place.someone) or "someone")
        shelter = place.occupied_text if place.occupied else place.empty_text
        someone = self.name(place.someone) if "{someone}" in place.text else None
        return Find(place.at, place.occupied, text, self.prose(shelter), someone, _tip(place))

    def evidence(self, piece: EvidenceSpec) -> Evidence:
        found = finding(self.spec, piece)
        text = self.prose(piece.text, finding=found)
        return Evidence(
            piece.id, piece.at[0], f"The murderer is {found}.", fits(self.spec, piece), text
        )

    def scene(self, scene: SceneSpec) -> PreparedScene:
        title, text = self.prose(scene.title), self.prose(scene.text)
        return PreparedScene(scene.when, title, text, scene.at, self.name(scene.who))

    def revealed(self, name: str | None) -> str | None:
        """The victim is no suspect, so there is nothing to reveal of them (C3)."""
        return None if self.name(name) == self.victim else self.name(name)

    def secret(self, secret: SecretSpec) -> Secret:
        return Secret(
            secret.id,
            secret.at[0],
            secret.trigger,
            secret.first_only,
            int(secret.delay * STEP),
            self.item(secret.item),
            self.revealed(secret.reveal),
            tuple(map(self.option, secret.options)),
            self.prose(secret.title) or secret.id,
            self.prose(secret.text),
            _tip(secret),
        )

    def option(self, option: OptionSpec) -> Option:
        return Option(
            option.id,
            option.to,
            int(option.steps * STEP) if option.to else 0,
            self.item(option.item),
            self.revealed(option.reveal),
            self.prose(option.label) or option.id,
            self.prose(option.text),
            _tip(option),
        )


def _tip(tipster: PlaceSpec | SecretSpec | OptionSpec) -> Tip | None:
    return Tip(tipster.tip, tipster.tip_at) if tipster.tip else None
