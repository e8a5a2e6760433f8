"""What a search of each place is worth: the number of new clues that it should give."""

from collections.abc import Iterator

from island.rules.inputs import Asking, Fate
from island.rules.knowledge import Knowledge
from island.rules.questions import NO, YES
from island.rules.squares import Square
from island.rules.world import Statement

LYING = 0.5  # the chance that a witness lies about a clue
SURE = 0.97
HOLDS_A_CLUE = 0.55  # before anything is heard
BESIDE_OWN_CLUE = 0.5  # a place holds few clues, and one of these is theirs
UNWARDED = 2 / 3  # a third of the cast have the repellant
SCANNED = UNWARDED / len(Fate)  # by night in the open, at the standard odds
LAIR_NEWS = 0.6  # those who sleep near one another have mostly just found the same clue
RULED_OUT = 0.5  # the share of their suspects that a piece of evidence should rule out


def hunches(knowledge: Knowledge) -> dict[Square, float]:
    """In the map's order of places. The clues still missing are shared among those unsearched."""
    setting, dossier = knowledge.setting, knowledge.dossier
    missing = len(knowledge.suspects) - 1
    if knowledge.guilty:  # to stop searching, and then not accuse, would be a confession
        missing = max(missing, 1)
    if missing < 1:
        return {}
    barren = {*knowledge.searches, *knowledge.me.barren, setting.raft, _common_start(knowledge)}
    odds = {
        place.at: HOLDS_A_CLUE / (1 - HOLDS_A_CLUE)
        for place in setting.places
        if place.at not in barren and not place.lair
    }
    for square, ratio in _evidence(knowledge):
        if square in odds:
            odds[square] *= ratio
    weights = {square: each / (1 + each) for square, each in odds.items()}
    if (own := dossier.clue or dossier.cover) in weights:
        weights[own] = HOLDS_A_CLUE * BESIDE_OWN_CLUE
    scale = missing / max(sum(weights.values()), HOLDS_A_CLUE)
    worth = {square: weight * scale for square, weight in weights.items()}
    piece = missing * RULED_OUT
    if (unfound := setting.rules.evidence - len(knowledge.evidence)) > 0:
        worth = {square: each + piece * unfound / len(worth) for square, each in worth.items()}
    for square in knowledge.me.leads:
        worth[square] = worth.get(square, 0) + (piece if unfound > 0 else 1)
    if haul := _lair_haul(knowledge, missing):
        worth |= {place.at: haul for place in setting.places if place.lair}
    return worth


def _common_start(knowledge: Knowledge) -> Square | None:
    """No clue is dealt there, though one may be where a few have a start of their own."""
    first = knowledge.sightings[: len(knowledge.setting.suspects)]
    woke = [seen.woke for seen in first] or [at for at in knowledge.whereabouts.values() if at]
    start = knowledge.dossier.start
    return start if 2 * woke.count(start) > len(woke) else None


def _lair_haul(knowledge: Knowledge, missing: int) -> float:
    """Smokie may have scanned whoever the bulletin does not put somewhere safe (N4)."""
    if knowledge.day == 1:
        return 0
    places, me = knowledge.setting.place_at, knowledge.me.name
    exposed = sum(
        not (at in places and places[at].safe)
        for name, at in knowledge.whereabouts.items()
        if name != me
    )
    scanned = UNWARDED * knowledge.setting.rules.chance(Fate.SMOKIE)
    return exposed * scanned * LAIR_NEWS * missing / max(len(knowledge.setting.suspects) - 1, 1)


def _evidence(knowledge: Knowledge) -> Iterator[tuple[Square, float]]:
    """How much more likely each thing said is if its place holds a clue than if not."""
    for statement in knowledge.statements:
        if statement.who != knowledge.me.name:
            for square, (said, trust) in _claims(statement, knowledge).items():
                yield square, trust / (1 - trust) if said else (1 - trust) / trust


def _claims(statement: Statement, knowledge: Knowledge) -> dict[Square, tuple[bool, float]]:
    """A witness has one lie (T8). Once it is caught the rest is true, as is anything said twice."""
    said: dict[Square, list[str]] = {}
    for question, answer in zip(statement.questions, statement.answers, strict=False):
        if question.kind is Asking.CLUE and question.at:
            said.setdefault(question.at, []).append(answer)
    caught, claims = False, {}
    for square, answers in said.items():
        yes, no = answers.count(YES), answers.count(NO)
        known = True if square == knowledge.dossier.clue else knowledge.searches.get(square)
        caught |= len(set(answers)) > 1 or (known is not None and bool(no if known else yes))
        if known is None and yes != no:
            claims[square] = yes > no, max(yes, no) > 1
    return {
        square: (holds, SURE if caught or repeated else 1 - LYING / len(claims))
        for square, (holds, repeated) in claims.items()
    }
