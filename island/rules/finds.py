"""What a party learns by searching a square, or from a tip (C1, N4, E1, E3, G4)."""

from collections.abc import Sequence

from island.rules.events import Kind, Source
from island.rules.ledger import Ledger
from island.rules.scenario import Subject, Tip
from island.rules.squares import Square


def search(ledger: Ledger, members: Sequence[str], step: int, at: Square) -> None:
    find, clues = ledger.scenario.find_at.get(at), ledger.hiding.clues_at(at)
    ledger.tell(members, Kind.SEARCHED, step, at, text=find.text if find else "", amount=len(clues))
    if find and find.someone and ledger.rules.has_evidence:
        ledger.tell(members, Kind.HEARSAY, step, at, about=find.someone)
    ledger.show_station(members, at, step)
    for clears in clues:
        ledger.give_clue(members, clears, Source.SEARCH, step)
    for name in members:
        ledger.forget(name, "leads", at)
        # Whoever has once seen a clue here still knows that there was one.
        is_news = bool(clues) or at not in ledger.cast[name].searched
        if is_news and bool(clues) != bool(ledger.scenario.clues_at(at)):
            ledger.remember(name, "changed", at)
    for piece in ledger.hiding.evidence_at(at):
        ledger.give_evidence(members, piece, step, at)
    if find and find.tip:
        tip_off(ledger, members, step, at, find.tip)


def tip_off(ledger: Ledger, members: Sequence[str], step: int, at: Square, tip: Tip) -> None:
    """The deal chose the squares. What is said of each is the truth as it stands today."""
    for square in tip.squares:
        truth = _truth(ledger, tip.subject, square)
        ledger.tell(members, Kind.TIP, step, at, to=square, about=truth)
        for name in members:
            if tip.subject is Subject.STATION:
                ledger.remember(name, "stations", square)
            elif truth == Subject.BARREN:
                ledger.remember(name, "barren", square)
                ledger.forget(name, "leads", square)
            elif _is_new(ledger, name, square):
                ledger.give_lead(name, square)


def _truth(ledger: Ledger, subject: Subject, square: Square) -> str:
    if subject is Subject.STATION:
        return "lived-in" if ledger.scenario.is_lived_in(square) else "empty"
    has_clue, has_evidence = ledger.hiding.clues_at(square), ledger.hiding.evidence_at(square)
    if has_clue and not (has_evidence and subject is Subject.EVIDENCE):
        return Subject.CLUE
    return Subject.EVIDENCE if has_evidence else Subject.BARREN


def _is_new(ledger: Ledger, name: str, square: Square) -> bool:
    """Not if they have searched there, today or before."""
    today = (each for each in ledger.events if each.kind is Kind.SEARCHED and each.who == name)
    return square not in ledger.cast[name].searched and all(each.at != square for each in today)
