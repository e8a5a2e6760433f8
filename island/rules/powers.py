"""The murderer's powers: which uses are lawful, what they do and the traces they leave (P1-P6)."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from island.rules.board import Board
from island.rules.clock import STEP
from island.rules.distances import distances_to
from island.rules.events import Kind
from island.rules.inputs import Ploy, Use
from island.rules.knowledge import Knowledge
from island.rules.ledger import Ledger
from island.rules.phrases import counted
from island.rules.refusals import Part, Refusal, Why
from island.rules.ruleset import Briefing
from island.rules.scenario import Evidence, Setting
from island.rules.squares import Square, king_distance
from island.rules.targets import absent

TRACE = "trace/"  # and the ploy: the id of the evidence that it leaves


@dataclass(frozen=True, slots=True)
class Roadblock:
    laid_by: str
    title: str
    delay: int
    trace: Evidence


def powers_left(knowledge: Knowledge) -> list[Briefing]:
    if not knowledge.guilty:
        return []
    used = [use.ploy for use in knowledge.me.used]
    return [briefing for briefing in knowledge.setting.rules.powers if briefing.ploy not in used]


def power_fault(knowledge: Knowledge, use: Use) -> Refusal | None:
    """From what its user knows at dawn, so that no refusal shows where a clue lies."""
    rules = knowledge.setting.rules
    if not rules.powers:
        return Refusal(Why.NO_POWER, "This game has no powers.")
    if not knowledge.guilty:
        return Refusal(Why.NO_POWER, "Only the murderer has powers.")
    if use.ploy is None:
        return None
    if not (briefing := rules.power.get(use.ploy)):
        return Refusal(Why.NO_POWER, f"This game has no power “{use.ploy}”.")
    if briefing not in powers_left(knowledge):
        return Refusal(Why.SPENT, f"You have already used {briefing.name}.")
    return _squares_fault(knowledge, briefing, use)


def _squares_fault(knowledge: Knowledge, briefing: Briefing, use: Use) -> Refusal | None:
    squares, wanted = [at for at in (use.at, use.to) if at], briefing.ploy.squares
    if len(squares) != wanted or (use.to and not use.at):
        takes = ("no square", "one square", "two places: where from, and where to")[wanted]
        return Refusal(Why.UNREADABLE, f"{briefing.name} takes {takes}.")
    if off := [at for at in squares if at not in knowledge.setting.board]:
        return Refusal(Why.OFF_MAP, f"{off[0]} is not on the map.")
    if not use.at:
        return None
    if (distance := king_distance(knowledge.me.at, use.at)) > briefing.reach:
        away = f"{use.at} is {counted(distance, 'square')} away"
        return Refusal(Why.OUT_OF_RANGE, f"{away}, and must be within {briefing.reach}.")
    # Or the trace would fit just one person whom the bulletin put out of reach.
    if (shown := knowledge.me.shown) and king_distance(shown, use.at) > briefing.reach:
        also = f"{use.at} must also be within {briefing.reach} of your false camp at {shown}."
        return Refusal(Why.OUT_OF_RANGE, also)
    if use.to:
        unfit = _unfit_move(knowledge, use.at, use.to)
    elif briefing.ploy is Ploy.FALSE_CAMP:
        unfit = _unfit_camp(knowledge, use.at)
    else:
        unfit = _unfit_roadblock(knowledge.setting, use.at)
    return Refusal(Why.UNFIT_SQUARE, unfit) if unfit else None


def hiding_places(setting: Setting) -> list[Square]:
    return [place.at for place in setting.places if not place.lair and place.at != setting.raft]


def _unfit_move(knowledge: Knowledge, at: Square, to: Square) -> str:
    setting, places = knowledge.setting, hiding_places(knowledge.setting)
    for square in (at, to):
        if square not in places:
            return f"{setting.describe(square)} is not a marked place where clues are hidden."
    if at == to:
        return "Name two different places."
    there = distances_to(setting.board, to).get(at)
    home = distances_to(setting.board, setting.raft).get(to)
    time = (setting.days - knowledge.day + 1) * setting.rules.day
    if there is None or home is None or STEP + there + STEP + home > time:
        return (
            f"Whoever found the trace must have time to search {setting.describe(to)} and reach "
            f"{setting.rules.words.goal}. Choose somewhere nearer."
        )
    return ""


def _unfit_camp(knowledge: Knowledge, at: Square) -> str:
    setting, seen = knowledge.setting, knowledge.whereabouts[knowledge.me.name] or knowledge.me.at
    distance = distances_to(setting.board, at).get(seen)
    if distance is None or distance > setting.rules.day:
        return f"Nobody would believe it: {at} is more than a day’s walk from {seen}."
    return ""


def _unfit_roadblock(setting: Setting, at: Square) -> str:
    if at == setting.raft or not _has_way_round(setting.board, at):
        return f"There is no way round {setting.describe(at)}, so it cannot be blocked."
    return ""


def _has_way_round(board: Board, blocked: Square) -> bool:
    """Whether its neighbours can all still reach one another."""
    unmet = set(board.exits(blocked))
    queue = sorted(unmet)[:1]
    seen = {blocked, *queue}
    for here in queue:
        unmet.discard(here)
        if not unmet:
            break
        queue += [there for there in board.exits(here) if there not in seen]
        seen.update(board.exits(here))
    return not unmet


def take_powers(ledger: Ledger, dawn: Mapping[str, Knowledge], uses: Iterable[Use]) -> Use | None:
    """The last lawful use stands, and acts at dawn."""
    standing = None
    for use in uses:
        setting, who = ledger.scenario.setting, use.who
        if fault := power_fault(dawn[who], use) if who in dawn else absent(setting, who):
            ledger.refuse(who, Part.POWER, fault)
        else:
            standing = use
    if not (standing and standing.ploy):
        return None
    who, ploy = standing.who, standing.ploy
    ledger.change(who, used=(*ledger.cast[who].used, standing))
    ledger.tell([who], Kind.POWER, at=standing.at, to=standing.to, about=ploy)
    if standing.at:
        trace = _trace(ledger, dawn[who].day, ledger.rules.power[ploy], standing.at, standing.to)
        ledger.hiding = ledger.hiding.with_trace(trace)
    else:
        ledger.change(who, second_lie=True)
    return standing


def _trace(ledger: Ledger, day: int, briefing: Briefing, at: Square, to: Square | None) -> Evidence:
    """A tailer fits it wherever they woke, or it would show where that was (T6)."""
    fits = tuple(
        name
        for name, each in ledger.cast.items()
        if not each.written_out and (each.hidden or king_distance(each.at, at) <= briefing.reach)
    )
    near = f"{counted(briefing.reach, 'square')} of {ledger.scenario.setting.describe(at)}"
    claim = f"The murderer used {briefing.name} on day {day}, and woke within {near}."
    return Evidence(TRACE + briefing.ploy, at, claim, fits, briefing.trace, to)


def roadblock_of(ledger: Ledger, use: Use | None) -> Roadblock | None:
    """After `take_powers`."""
    if not (use and use.ploy is Ploy.ROADBLOCK):
        return None
    briefing = ledger.rules.power[use.ploy]
    return Roadblock(use.who, briefing.name, briefing.delay, ledger.hiding.traces[-1])


def pitch_camp(ledger: Ledger, use: Use | None, kidnapped: Iterable[str]) -> None:
    """A false camp lasts for one bulletin, and comes to nothing if its maker is carried off."""
    murderer = ledger.scenario.murderer
    is_pitched = use and use.ploy is Ploy.FALSE_CAMP and murderer not in kidnapped
    ledger.change(murderer, shown=use.at if use and is_pitched else None)
