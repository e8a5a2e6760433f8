"""Evidence as a scenario writes it: whom it fits, what it says, and whether it can be true."""

from collections.abc import Iterator

from island.files.errors import FieldError, Location, suggestion
from island.files.fields import fold, spelt_as
from island.files.scenario_schema import EvidenceSpec, RoleSpec, ScenarioSpec
from island.rules.phrases import one_of
from island.rules.powers import TRACE

SHORT_LIST = 5  # a longer one is told by whom it leaves out, if they are fewer

Faults = Iterator[FieldError]


def suspect_roles(spec: ScenarioSpec) -> list[RoleSpec]:
    victim = spec.victim and spelt_as(spec.victim, (role.name for role in spec.cast))
    return [role for role in spec.cast if role.name and role.name != victim]


def trait_of(role: RoleSpec, trait: str) -> str:
    return role.traits.get(spelt_as(trait, role.traits), "")


def is_dealt(piece: EvidenceSpec) -> bool:
    """Whether what it says is settled."""
    return bool(piece.value if piece.trait else piece.names)


def fits(spec: ScenarioSpec, piece: EvidenceSpec) -> tuple[str, ...]:
    """In cast order. Until it is dealt, it could fit anyone."""
    roles = suspect_roles(spec)
    if piece.trait and piece.value:
        trait, value = piece.trait, fold(piece.value)
        roles = [role for role in roles if (fold(trait_of(role, trait)) == value) != piece.denies]
    elif piece.names:
        roles = [role for role in roles if fold(role.name) in map(fold, piece.names)]
    return tuple(role.name for role in roles)


def finding(spec: ScenarioSpec, piece: EvidenceSpec) -> str:
    """What follows "The murderer is"."""
    if piece.trait:
        return f"not {piece.value}" if piece.denies else piece.value or ""
    named = fits(spec, piece)
    others = [role.name for role in suspect_roles(spec) if role.name not in named]
    is_long = len(named) > max(len(others), SHORT_LIST)
    return f"not {one_of(others)}" if others and is_long else one_of(named)


def evidence_faults(spec: ScenarioSpec) -> Faults:
    for number, piece in enumerate(spec.evidence):
        where = ("scenario", "evidence", number)
        faults = [*_shape_faults(spec, piece, where)]
        faults = faults or [*_trait_faults(spec, piece, where)]
        yield from faults or _contradictions(spec, piece, where)


def _shape_faults(spec: ScenarioSpec, piece: EvidenceSpec, where: Location) -> Faults:
    suspects = len(suspect_roles(spec))
    if piece.id.startswith(TRACE):
        yield FieldError((*where, "id"), f"an id cannot begin with “{TRACE}”.", "bad-evidence")
    if bool(piece.trait) == bool(piece.among or piece.names):
        cause = "evidence shows either a “trait”, or that the murderer is “among” a few suspects."
        yield FieldError(where, cause, "bad-evidence", "Give one of the two.")
    elif not piece.trait and (piece.value or piece.denies):
        yield FieldError(where, "“value” and “denies” go with a “trait”.", "bad-evidence")
    elif piece.among > suspects:
        cause = f"this names {piece.among} suspects, and there are only {suspects}."
        yield FieldError((*where, "among"), cause, "bad-evidence")
    elif piece.among and piece.names and piece.among != len(piece.names):
        cause = f"this gives {len(piece.names)} names, and “among” says {piece.among}."
        yield FieldError((*where, "names"), cause, "bad-evidence")


def _trait_faults(spec: ScenarioSpec, piece: EvidenceSpec, where: Location) -> Faults:
    if not piece.trait:
        return
    values = {role.name: trait_of(role, piece.trait) for role in suspect_roles(spec)}
    kinds = set(map(fold, values.values()))
    if lacking := [name for name, value in values.items() if not value]:
        hint = suggestion(piece.trait, (kind for role in spec.cast for kind in role.traits))
        whom = "nobody has" if len(lacking) == len(values) else f"{lacking[0]} lacks"
        cause = f"{whom} the trait “{piece.trait}”.{hint * (len(lacking) == len(values))}"
        yield FieldError((*where, "trait"), cause, "no-trait", "Give it to every suspect.")
    elif len(kinds) < 2:
        cause = f"every suspect has the same “{piece.trait}”, so this would prove nothing."
        yield FieldError((*where, "trait"), cause, "no-trait", "Make some of them differ.")
    elif piece.value and fold(piece.value) not in kinds:
        cause = f"no suspect is “{piece.value}”.{suggestion(piece.value, values.values())}"
        yield FieldError((*where, "value"), cause, "false-evidence")


def _contradictions(spec: ScenarioSpec, piece: EvidenceSpec, where: Location) -> Faults:
    names = [role.name for role in suspect_roles(spec)]
    murderer = spec.murderer and spelt_as(spec.murderer, names)
    if murderer in names and murderer not in fits(spec, piece):
        said = finding(spec, piece) or one_of(piece.names)  # if none of them is a suspect
        cause = f"this says that the murderer is {said}, but {murderer} did it."
        fix = "Evidence is always true. Change it, or leave it to the deal."
        yield FieldError(
            (*where, "value" if piece.trait else "names"), cause, "false-evidence", fix
        )
