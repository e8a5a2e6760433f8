"""What one character is asked to decide. Each `due` is a deadline, already in words."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from island.posts.blocks import Block, Heading, Line, bullets
from island.posts.private import story
from island.rules.accusations import way_home
from island.rules.clock import in_steps
from island.rules.decisions import Scheme
from island.rules.events import Event
from island.rules.inputs import Fate
from island.rules.knowledge import Knowledge
from island.rules.messages.wording import how_to_use, tell_decision
from island.rules.powers import powers_left
from island.rules.prompts import CirclePrompt, ForkPrompt, Offer
from island.rules.questions import wording
from island.rules.ruleset import STANDARD
from island.rules.scenario import Item, Setting
from island.rules.targets import legal_targets
from island.rules.world import Hearing
from island.telling.bulletin import tell_answer
from island.telling.deductions import tell_case
from island.telling.reminders import reminders
from island.telling.words import danger_name, item_name, item_use, listed


def item(name: str, setting: Setting | None = None) -> Iterator[Block]:
    if not (choices := (setting.rules if setting else STANDARD).choices):
        yield Line(f"You are cast as {name}. Your dossier comes when the game starts.")
        return
    yield Line(f"You are cast as {name}. Choose one item, which you keep for the whole game:")
    yield from bullets(
        Line(item_use(each, setting), f"{item_name(each, setting)}:") for each in choices
    )
    yield Line("Reply with its name before the game starts, or one is drawn for you.")


def itinerary(
    me: Knowledge, due: str, standing: str, scheme: Scheme | None = None
) -> Iterator[Block]:
    yield Heading(f"Your itinerary for day {me.day}")
    yield Line(f"You wake at {_start(me)}.")
    if standing:
        yield Line(standing, "Your itinerary is in:")
    else:
        yield Line("Reply with your squares, like “C2, D3, investigate”, or you stay put.")
    yield from map(Line, reminders(me))
    for item, lead, how in _TARGETED:
        if me.has(item):
            names, called = legal_targets(me, item), me.setting.rules.item[item].called
            said = f"{listed(names)}. {how.format(called, names[0])}" if names else "nobody today."
            yield Line(said, lead)
    if scheme:
        yield Line(f"{tell_decision(me.setting, scheme)}. Or “Withdraw my power”.", "With it:")
    elif left := powers_left(me):
        uses = ", ".join(f"“{how_to_use(me.setting, each.ploy)}”" for each in left)
        yield Line(f"add one line like {uses}.", "To use a power,")
    yield Line(due, "Orders close:")


_HOW_TO_ASK = (
    "Under your route, write a line like “{} on {}:” and three numbered questions. Ask if "
    "they have been to a place, if a clue was there, where they will stop today, or your own: but "
    "not about guilt, an alibi or what they learnt."
)
_TARGETED = (
    (Item.TAIL, "You can tail:", "In place of a route, reply like “{} {}”."),
    (Item.STICKS, "You can interrogate:", _HOW_TO_ASK),
)


def fork(me: Knowledge, prompt: ForkPrompt, so_far: Iterable[Event], due: str) -> Iterator[Block]:
    yield Heading("A fork in the road")
    yield from story(me, so_far)
    yield Line(f"You have {in_steps(max(me.footing.dusk - prompt.clock, 0))} left. Choose one:")
    options = [_option(me, offer) for offer in prompt.offers if offer.fits]
    yield from bullets([*options, Line(prompt.rest, "Carry on as planned:")])
    yield Line("Reply with the option’s name, or “carry on”. It is final. Silence is carrying on.")
    if prompt.onward(me.footing):
        yield Line(
            "If it leads somewhere, put your route from there on the next line, or you stop."
        )
    yield Line(due, "Choose by:")


def circle(
    me: Knowledge,
    prompt: CirclePrompt,
    proposals: Mapping[tuple[str, str], Sequence[str]],
    due: str,
) -> Iterator[Block]:
    others = listed([name for name in prompt.circle if name != me.me.name])
    yield Heading("A circle of tails")
    yield Line(
        f"You and {others} have been following one another round and round. If you all back "
        "one route, you travel it together. If not, each of you stays put, and has spent a "
        f"{me.setting.rules.item[Item.TAIL].called}."
    )
    yield from bullets(
        Line(f"{route} (backed by {listed(backers)})", f"From {lead}’s square:")
        for (lead, route), backers in proposals.items()
    )
    agree = f"“I agree to {next(iter(proposals))[0]}’s route”, " if proposals else ""
    yield Line(f"Reply with {agree}a route from {_start(me)}, or “I refuse”. Refusing is final.")
    yield Line(due, "Agree by:")


def answers(
    me: Knowledge, hearing: Hearing, due: str, said: Sequence[str], sent_back: str | None
) -> Iterator[Block]:
    setting, lines = me.setting, []
    for index, question in enumerate(hearing.questions):
        truth = " Or: ".join(tell_answer(setting, answer) for answer in hearing.truths[index])
        text = f"The truth: {truth}" if truth else "Answer in your own words."
        text += f" You said: {tell_answer(setting, said[index])}" if said else ""
        lines.append(Line(text, f"{index + 1}. {wording(setting, question)}"))
    yield Heading(f"{hearing.who} is interrogating you")
    if sent_back is not None:
        yield Line(sent_back, "The narrators sent your answers back.")
    elif said:
        yield Line("Your answers are in. You can change them until they are due.")
    yield from bullets(lines)
    lies = "One may be a lie; if it" if hearing.lies == 1 else "Two may be lies; if one"
    yield Line(
        f"Reply with three numbered answers, by what you knew at dawn on day {me.day - 1}. "
        f"{lies} is in your own words, say which. If you stay silent, the set questions "
        "are answered truthfully for you."
    )
    yield Line(due, "Answers are due:")


def questions(
    target: str,
    asked: Iterable[str],
    status: str,
    sent_back: str | None,
    due: str,
    sticks: str = "Sticks",
) -> Iterator[Block]:
    yield Heading(f"Your questions for {target}: {status.lower()}")
    yield from bullets(map(Line, asked))
    if sent_back is not None:
        yield Line(sent_back, "The narrators say:")
        yield Line(
            f"Reply with “{sticks} on {target}:” and all three again, numbered. If they lapse, "
            f"you keep your {sticks}."
        )
        yield Line(due, "They must be approved by:")


def accusation(me: Knowledge, due: str) -> Iterator[Block]:
    yield Heading("You may accuse")
    ended = f"Your day ended at {me.setting.rules.words.goal}."
    yield Line(f"{_run_back(me) if me.day > me.setting.days else ended} {tell_case(me)}".strip())
    yield Line(
        "To accuse, send “I accuse” and the name, as a message of its own. You get one "
        "accusation. If it is wrong, you are written out of the story."
    )
    yield Line(due, "Accusations close:")


def ballot(due: str) -> Iterator[Block]:
    yield Heading("Vote for Best Actor")
    yield Line("Reply with one character’s name, other than your own. The victim counts too.")
    yield Line(due, "Voting closes:")


def _run_back(me: Knowledge) -> str:
    distance, goal = way_home(me.setting, me.me), me.setting.rules.words.goal
    if distance is None:
        return f"There is no way back to {goal} from where you are, so you would be too late."
    if not distance:
        return f"This is your last chance. You are at {goal}, so you need not run back."
    return (
        f"This is your last chance. You are running back from {in_steps(distance)} away. You will "
        "be heard after those who are nearer, and only if the murderer is no nearer than you."
    )


def _start(me: Knowledge) -> str:
    steps = in_steps(me.footing.dusk - me.footing.clock)
    sick = f", as you have {danger_name(Fate.SICKNESS, me.setting)}" if me.me.sick else ""
    return f"{me.setting.describe(me.me.at)} with {steps}{sick}"


def _option(me: Knowledge, offer: Offer) -> Line:
    way = f"(to {me.setting.describe(offer.to)}, {in_steps(offer.cost)})" if offer.to else ""
    return Line(way, offer.label)
