"""Every prepared scene can come to be staged."""

from island.checking.findings import Findings, warning
from island.files.fields import spelt_as
from island.files.leeway import possible_murderers, suspects_of
from island.files.scenario_schema import ScenarioSpec
from island.rules.scenario import Occasion

ENDINGS = (Occasion.UNMASKED, Occasion.ESCAPE)


def check(spec: ScenarioSpec) -> Findings:
    suspects, murderers = suspects_of(spec), possible_murderers(spec)
    names, marked = [role.name for role in spec.cast], {place.at for place in spec.places}
    for number, scene in enumerate(spec.scenes):
        where, who = ("scenes", number), spelt_as(scene.who or "", names)
        if scene.when is Occasion.MEETING and scene.at and scene.at not in marked:
            cause = f"{scene.at} is not marked, so people will hardly ever meet there."
            yield warning("idle-scene", (*where, "at"), cause, "Choose a marked place.", scene.at)
        if not who or who not in names:
            continue
        if scene.when in ENDINGS and who not in murderers:
            cause = f"{who} is never the murderer, so this ending is never staged."
            yield warning("idle-scene", (*where, "who"), cause, "Make it anyone’s, or remove it.")
        if scene.when is Occasion.WRITE_OUT and (who not in suspects or [who] == murderers):
            cause = f"{who} can never accuse anyone, so is never written out."
            yield warning("idle-scene", (*where, "who"), cause, "Make it anyone’s, or remove it.")
