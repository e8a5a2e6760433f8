"""Words that say little in themselves, but much by where they stand."""

from collections.abc import Iterator

from island.rules.actions import Footing
from island.rules.reader import advice, signs
from island.rules.reader.pieces import Piece, Sort
from island.rules.reader.remarks import clauses
from island.rules.reader.sentences import Sentence, keys_of
from island.rules.reader.versions import lead_of

_FEW_WORDS = 2
_THIS_ONE = signs.sign(signs.either(r"that instead new use following replac\w+ supersed\w+"))
_REFERS_ON = signs.sign(
    signs.either("this these squares?"), signs.HEADING.pattern, signs.MOVEMENT.pattern
)


def placing_doubts(own: list[Piece], footing: Footing) -> Iterator[str]:
    """Remarks that say nothing by their words, but do by where they stand."""
    places = [n for n, piece in enumerate(own) if piece.sort is Sort.STEPS]
    first, last = own[places[0]].sentence, own[places[-1]].sentence
    for index, piece in enumerate(own):
        remark = piece.sentence
        if piece.sort is not Sort.REMARK:
            continue
        if index < places[0]:
            introduces = index == places[0] - 1 and (first.runs_on or remark.said[-2] not in ".!?")
            matters = introduces and (
                _disowns(remark, first.runs_on) or _is_for_another(remark, footing)
            )
        else:
            corrects = remark.runs_on and len(places) > 1 and remark.bears(signs.SECOND_THOUGHT)
            matters = (
                index < places[-1]
                or (corrects and len(last.items) == 1)
                or _may_be_a_step(remark, last, index == places[-1] + 1)
            )
        if matters:
            yield advice.passed_over(remark.text)


def continues(own: list[Piece]) -> bool:
    """Like "and then search", which adds to an order that is not here."""
    index = next(n for n, piece in enumerate(own) if piece.sort is Sort.STEPS)
    first, before = own[index].sentence, [piece.sentence for piece in own[:index]]
    lead = lead_of(first)
    if before and (first.runs_on or before[-1].said.endswith(" : ")):
        lead = clauses(before[-1])[-1].plainly + lead
    if signs.ADDITION.search(lead):
        return " add " in lead or not signs.HEADING.search(lead)
    is_told = any(len(each.strangers) > _FEW_WORDS or each.items for each in before)
    is_linked = signs.LINK.search(first.said) and not first.said.startswith(" → ")
    return bool(is_linked and not signs.HEADING.search(lead) and not (is_told and first.spots))


def _disowns(introduction: Sentence, runs_on: bool) -> bool:
    """Like "If it rains:", "Yesterday:" and "Cancel this:"."""
    said = clauses(introduction)[-1].plainly
    if introduction.bears(signs.CONDITION):
        return runs_on or said.endswith(" : ") or said.startswith(" if ")
    if not said.endswith(" : ") and not (runs_on and said.split()[-1:] not in ([","], ["-"])):
        return False
    if signs.CANCELLING.search(said):
        return not _THIS_ONE.search(said)
    if signs.ANOTHER_DAY.search(said):
        excuses = signs.FRIENDLY, signs.SECOND_THOUGHT, _THIS_ONE
        return not any(excuse.search(said) for excuse in excuses)
    return bool(signs.NEGATION.search(said) and _REFERS_ON.search(said))


def _is_for_another(introduction: Sentence, footing: Footing) -> bool:
    """Like "For Cy:" and "Ben's route:". A narrator may have a character's name: "Hi Ben:"."""
    said = clauses(introduction)[-1].said
    if not footing.who or not said.endswith(" : "):
        return False
    is_named = " NAME " in said or any(
        f" {keys_of(name)}s " in said for name in footing.cast if name != footing.who
    )
    return is_named and not signs.FRIENDLY.search(said.replace(" NAME ", " "))


def _may_be_a_step(remark: Sentence, last: Sentence, is_next: bool) -> bool:
    """Like "then the usual", or an unknown verb as the last item of a list."""
    said = remark.plainly
    is_polite = signs.FRIENDLY.search(said.replace(" NAME ", " ")) or said.split() in (["NAME"], [])
    if is_polite or signs.EARLIER_ORDER.search(said) or signs.REASON.search(said):
        return False
    if remark.actions or remark.spots:
        return bool(remark.runs_on and signs.CONDITION.search(said))
    if remark.runs_on or (signs.LINK.search(said) and not said.startswith(" and ")):
        return True
    is_listed = is_next and remark.line.number == last.line.number + 1 and len(last.items) == 1
    is_name = (
        remark.text.lstrip("-–—~ ")[:1].isupper() or not remark.text.replace(" ", "").isalpha()
    )
    return is_listed and len(said.split()) <= _FEW_WORDS and not is_name
