"""From a message to its decisions. Lists are read first, and the route is what is left."""

from island.rules.actions import route_text
from island.rules.decisions import Accuse, Decision, Scheme, Tail, Travel
from island.rules.knowledge import Knowledge
from island.rules.messages import circles, forks
from island.rules.messages.answers import read_answers
from island.rules.messages.message import Message, Wanted
from island.rules.messages.page import Page, UnreadableError
from island.rules.messages.questions import read_questions, read_withdrawal
from island.rules.messages.schemes import read_schemes, second_thoughts
from island.rules.messages.steps import has_steps, pass_over, read_steps
from island.rules.messages.targets import find_aims, settle
from island.rules.messages.wording import tell_decision
from island.rules.reader import advice, signs, stuff
from island.rules.reader.reading import read_plain
from island.rules.refusals import Refusal, Why

LONGEST_MESSAGE = 20_000

_BLAMING = signs.sign(
    f"{signs.either('murderer killer culprit it')} {signs.either('is was :')} NAME",
    f"NAME {signs.either('did_it is_(?:the_)?(?:murderer|killer|guilty) killed')}",
)
_OF_A_CIRCLE = signs.sign(
    f"(?:{circles.AGREEING.pattern}){signs.gap(3)}(?:route|proposal)",
    f"{signs.FIRST}(?:i )?(?:propose(?! to )|(?:refuse|decline)(?= (?:[.!] )?$| to travel ))",
)


def read_message(text: str, knowledge: Knowledge, wanted: Wanted) -> Message:
    if len(text) > LONGEST_MESSAGE:
        return _refused(
            f"That is {len(text):,} characters, and a message can have {LONGEST_MESSAGE:,}."
        )
    plain = read_plain(text.strip(), knowledge.footing) if wanted.order else None
    if plain and not plain.refusal and not (wanted.fork or wanted.circle):
        return Message((Travel(route_text(plain.route)),))
    page = Page(text, knowledge)
    try:
        decisions = _decisions(page, wanted)
    except UnreadableError as error:
        return _refused(str(error), tuple(page.ignored))
    if not page.doubts:
        return Message(decisions, tuple(page.ignored))
    doubt = page.doubts[0]
    return Message(decisions, tuple(page.ignored), _offer(doubt, decisions, knowledge), doubt)


def _refused(why: str, ignored: tuple[str, ...] = ()) -> Message:
    return Message((), ignored, Refusal(Why.UNREADABLE, why))


def _offer(doubt: str, decisions: tuple[Decision, ...], knowledge: Knowledge) -> Refusal:
    lines = [tell_decision(knowledge.setting, decision) for decision in decisions]
    if len(lines) == 1 and not isinstance(decisions[0], Accuse):
        return advice.offer(doubt, lines[0])
    told = " and ".join(f"“{line}”" for line in lines)
    fix = "It stands only if it is confirmed. If it is wrong, send each decision plainly."
    return Refusal(Why.UNREADABLE, f"{doubt} The likeliest reading is {told}. {fix}")


def _decisions(page: Page, wanted: Wanted) -> tuple[Decision, ...]:
    schemes = read_schemes(page, plain_only=True)
    answers = read_answers(page, wanted.hearings, is_alone=not (wanted.order or wanted.questions))
    withdrawal = read_withdrawal(page)
    sticks = read_questions(page) or withdrawal
    if sticks and not (wanted.order or wanted.questions):
        raise UnreadableError(f"Questions are not being taken from you now. {_asked_for(wanted)}")
    accusation = _accusation(page, wanted)
    schemes += read_schemes(page, plain_only=False)
    scheme = _one_scheme(page, schemes or second_thoughts(page, wanted.power), wanted)
    others = [*filter(None, [sticks, scheme]), *answers, *filter(None, [accusation])]
    way = _way(page, wanted, is_alone=not others)
    if not way and not others:
        raise UnreadableError(f"No decision could be found in this. {_asked_for(wanted)}")
    pass_over(page)
    return (*filter(None, [way]), *others)


def _one_scheme(page: Page, schemes: list[Scheme], wanted: Wanted) -> Scheme | None:
    """To withdraw one power and use another is to use the other."""
    if schemes and not wanted.order:
        raise UnreadableError(f"A power is not being taken from you now. {_asked_for(wanted)}")
    uses = [each for each in schemes if each.ploy]
    if len(set(uses)) > 1:
        raise UnreadableError("This uses more than one power, and a day has room for only one.")
    if uses and not schemes[-1].ploy:
        page.doubts.append("This uses a power, and then takes one back.")
    return next(iter(uses or schemes), None)


def _accusation(page: Page, wanted: Wanted) -> Accuse | None:
    aims = find_aims(page, stuff.ACCUSING, "accuse")
    if not aims:
        if wanted.accusation and any(each.words.bears(_BLAMING) for each in page.clauses()):
            raise UnreadableError(
                "This may be an accusation. To make one, write “I accuse” and the name. "
                "If you do not mean one, send the rest again without it."
            )
        return None
    if not wanted.accusation:
        raise UnreadableError(
            "An accusation is not being taken from you now. It is made after the results of a day "
            f"that ends at {page.footing.rules.words.goal}. Send the rest again without it."
        )
    page.doubts.append("An accusation is final, so it always needs confirming.")
    return Accuse(settle(page, aims, "accuse"))


def _way(page: Page, wanted: Wanted, *, is_alone: bool) -> Decision | None:
    """How they travel: by a choice at a fork, in a circle, on a tail or by a route."""
    if wanted.fork and (choice := forks.read_choice(page, wanted.fork)):
        return choice
    _refuse_the_unwanted(page, wanted)
    tails = find_aims(page, stuff.TAILING, "tail")
    if wanted.circle and not tails:
        return circles.read_vote(page, wanted.proposals)
    tail = Tail(settle(page, tails, "tail")) if tails else None
    is_route = has_steps(page, page.footing)
    if (tail or is_route) and not wanted.order:
        what = "A tail" if tail else "A route"
        raise UnreadableError(f"{what} is not being taken from you now. {_asked_for(wanted)}")
    if tail and is_route:
        raise UnreadableError(
            "This has both a route and a tail, and an order is one or the other. "
            "Send only the one that you mean."
        )
    rest = [sentence for _, sentence in page.rest(page.footing)]
    may_be_route = any(each.items or len(each.strangers) == 1 for each in rest)
    if tail or not (is_route or (is_alone and wanted.order and may_be_route)):
        return tail
    # After questions, "and then C2, D3" is a route, but "and search" adds to an earlier one.
    if any(sentence.is_long for sentence in rest):
        page.drop_link()
    return Travel(read_steps(page, page.footing))


def _refuse_the_unwanted(page: Page, wanted: Wanted) -> None:
    for clause in page.clauses():
        said, is_short = clause.words.plainly, len(clause.sentence.strangers) <= 2
        is_bare = is_short and not (clause.sentence.spots or clause.sentence.actions)
        if not wanted.fork and is_bare and " carry " in said and forks.CARRYING_ON.search(said):
            raise UnreadableError(
                f"You are not at a fork, so you cannot carry on. {_asked_for(wanted)}"
            )
        if not wanted.circle and _OF_A_CIRCLE.search(said):
            raise UnreadableError(f"You are in no circle of tails now. {_asked_for(wanted)}")


def _asked_for(wanted: Wanted) -> str:
    hearings = " and ".join(hearing.who for hearing in wanted.hearings)
    asks = [
        wanted.order and "a route, as in “B1, C2, investigate” or “stay put”, or “Tail” and a name",
        wanted.questions
        and "“Interrogate”, a name and three questions, or “Withdraw my questions”",
        wanted.fork and f"your choice at the fork: {forks.choices(wanted.fork)}",
        wanted.circle and "“Propose” and a route, “Agree” or “Refuse”",
        hearings and f"your three answers to {hearings}, numbered",
        wanted.accusation and "“Accuse” and a name",
    ]
    offers = "; or ".join(ask for ask in asks if ask)
    return f"You can send {offers}." if offers else "Nothing is wanted from you now."
