"""Whole messages. The expected readings are model-labelled."""

from dataclasses import replace
from textwrap import indent

import pytest

from island.files.scenario_build import build_scenario
from island.files.scenario_schema import ScenarioSpec
from island.posts import asking
from island.posts.formats import FORMATS
from island.rules.decisions import (
    Accuse,
    Agree,
    Answer,
    Ask,
    Choose,
    Decline,
    Propose,
    Tail,
    Travel,
    Withdraw,
)
from island.rules.inputs import CARRY_ON, Asking, Question, Reply
from island.rules.knowledge import know
from island.rules.messages import LONGEST_MESSAGE, Message, Wanted, read_message, tell_decision
from island.rules.prompts import CirclePrompt, ForkPrompt, Offer
from island.rules.refusals import Why
from island.rules.world import Hearing, first_dawn

CAST = "Ana", "Ben", "Cy", "Walt Lloyd", "Michael Lloyd", "Mr. Eko", "Will", "Inés"
SCENARIO = build_scenario(
    ScenarioSpec.model_validate(
        {
            "map": "........\n" * 6,
            "start": "B2",
            "raft": "A1",
            "murderer": "Cy",
            "cast": [{"name": name} for name in CAST],
            "places": [{"at": "D4", "name": "The Mill"}, {"at": "F1", "name": "Gull Point"}],
        }
    )
)
ANA = know(SCENARIO, first_dawn(SCENARIO), "Ana")

BEEN, CLUE = Question(Asking.BEEN, "F1"), Question(Asking.CLUE, "D4")
STOP, WHY = Question(Asking.STOP), Question(Asking.FREE, text="Why were you out so late?")
ROUTE, STICKS = Travel("C3, D4, investigate"), Ask("Cy", (BEEN, CLUE, STOP))
THREE = (
    "Have you been to Gull Point?",
    "Was there a clue at D4?",
    "Where do you plan to stop today?",
)
NUMBERED = "1. {}\n2. {}\n3. {}".format(*THREE)

ORDER = Wanted(order=True)
REVISION = Wanted(questions=True)
RAFT = Wanted(accusation=True)
OFFERS = (
    Offer("bucket", "Ride the bucket east, over the gorge", "F5", 4, True),
    Offer("mask", "Take the mask, and let the bucket go", None, 0, True),
)
FORK = Wanted(fork=ForkPrompt("Ana", "ropeway", "C3", 2, OFFERS, "A ropeway", "D4, investigate"))
TUNNEL = Wanted(
    fork=ForkPrompt("Ana", "t", "C3", 2, (Offer("crawl", "Crawl in", "F5", 4, True),), "A tunnel")
)
CIRCLE = Wanted(circle=CirclePrompt(("Ana", "Ben", "Cy")), proposals=(("Ben", "C3, D4"),))
TWO_OFFERS = replace(CIRCLE, proposals=(("Ben", "C3, D4"), ("Cy", "B3, wait")))
SET, FREE = Hearing("Ben", "Ana", (BEEN, CLUE, STOP)), Hearing("Cy", "Ana", (BEEN, WHY, STOP))
HEARING, FREELY = Wanted(hearings=(SET,)), Wanted(hearings=(FREE,))
EVENING = Wanted(order=True, hearings=(SET,), accusation=True)
SAID = Answer(Reply("Ana", "Ben", ("yes", "unknown", "D4")))
EXCUSE = Reply("Ana", "Cy", ("no", "I was fishing.", "nowhere"))
LIED = Answer(replace(EXCUSE, lie=2))
RIDE, ONWARD = Choose("ropeway", "bucket", "G5, investigate"), Choose("ropeway", CARRY_ON)

SURE = [
    (ORDER, "C3, D4, investigate", [ROUTE]),
    (ORDER, "Evening all!\nc3 > mill > search\nCheers, Ana", [ROUTE]),
    (ORDER, "C3, D4, search\nI'm saving my tail for later.", [ROUTE]),
    (ORDER, "C3, D4, search\nItems: sticks, tail", [ROUTE]),
    (ORDER, "Route: C3, D4, search\nTail: none\nSticks: no", [ROUTE]),
    (ORDER, "I won't tail Ben after all. C3, D4, search", [ROUTE]),
    (ORDER, "Cancel my tail on Ben.\nC3, D4, search", [ROUTE]),
    (ORDER, "Instead of tailing Ben, I go C3, D4, search", [ROUTE]),
    (ORDER, "C3, D4, search\nI bet Cy did it.", [ROUTE]),
    (ORDER, "Yes, no problem. C3, D4, search", [ROUTE]),
    (ORDER, "[quote]You can tail: Ben and Cy.[/quote]\nC3, D4, search", [ROUTE]),
    (ORDER, "tail ben", [Tail("Ben")]),
    (ORDER, "[b]TAIL: BEN[/b]", [Tail("Ben")]),
    (ORDER, "Using my Tail on Ben today, thanks!\nAna", [Tail("Ben")]),
    (ORDER, "Hi! Ana will be tailing Ben.", [Tail("Ben")]),
    (ORDER, "Ana tails Ben", [Tail("Ben")]),
    (ORDER, "I will follow Ben", [Tail("Ben")]),
    (ORDER, "Action: Tail\nTarget: Ben", [Tail("Ben")]),
    (ORDER, "!tail @Ben", [Tail("Ben")]),
    (ORDER, "Ana slips into the trees.\n\n((Tail Ben))", [Tail("Ben")]),
    (ORDER, "I don't trust him, so I'll tail Ben to keep an eye on him", [Tail("Ben")]),
    (ORDER, "Tail Ben because he is heading for the Mill", [Tail("Ben")]),
    (ORDER, "Ignore my earlier route. Tail Ben instead.", [Tail("Ben")]),
    (ORDER, "Could I tail Ben please?", [Tail("Ben")]),
    (ORDER, "tail ben\n\nSent from my Galaxy A5", [Tail("Ben")]),
    (ORDER, "Tail Ben\n\nOn Monday, Ana wrote:\n\nC3, D4, tail Cy", [Tail("Ben")]),
    (ORDER, "I wish to tail Ben (he's at B2)", [Tail("Ben")]),
    (ORDER, "Items used: Tail on Ben", [Tail("Ben")]),
    (ORDER, "Final answer: C3, D4, search", [ROUTE]),
    (ORDER, "C3, D4, search\nAna sticks to the shadows. I think Ben is tailing me.", [ROUTE]),
    (
        ORDER,
        "Interrogate Cy: have you been to F1, was there a clue at D4, and where will you stop?",
        [STICKS],
    ),
    (REVISION, "Withdraw", [Withdraw()]),
    (HEARING, "Yes, dunno and D4", [SAID]),
    (FREELY, "1. No\n2. I was fishing. (true)\n3. Nowhere (lie)", [Answer(EXCUSE)]),
    (ORDER, "Tail walt", [Tail("Walt Lloyd")]),
    (ORDER, "Tail Mr. Eko.", [Tail("Mr. Eko")]),
    (ORDER, "tail ines", [Tail("Inés")]),
    (ORDER, "I will tail Will", [Tail("Will")]),
    (ORDER, "Tail Ana", [Tail("Ana")]),
    (ORDER, f"C3, D4, search\n\nSticks on Cy:\n{NUMBERED}", [ROUTE, STICKS]),
    (
        ORDER,
        f"I interrogate Cy.\nMy questions:\n{NUMBERED}\n\n1. C3\n2. D4\n3. inv",
        [ROUTE, STICKS],
    ),
    (ORDER, "Sticks on Cy: {} {} {} Then C3, D4, search".format(*THREE), [ROUTE, STICKS]),
    (ORDER, "c3 d4 search and sticks on cy 1) {} 2) {} 3) {}".format(*THREE), [ROUTE, STICKS]),
    (ORDER, "Questions for Cy\n- {}\n- {}\n- {}\nThanks!".format(*THREE), [STICKS]),
    (ORDER, "Ask Cy\nQ1: {}\nQ2: {}\nQ3: {}\nIs that ok?".format(*THREE), [STICKS]),
    (ORDER, f"Tail Ben and use my sticks on Cy\n{NUMBERED}", [Tail("Ben"), STICKS]),
    (ORDER, "C3, D4, search. Sticks on Cy.", [ROUTE, Ask("Cy", ())]),
    (
        ORDER,
        "sticks on cy\nhave you ever visited gull point\nis there a clue at the mill (d4)\n"
        "name a place where you plan to stop\nc3 d4 search",
        [ROUTE, STICKS],
    ),
    (
        REVISION,
        "Revised questions for Cy:\n1. Why were you out so late?\n2. Have you been to F1 or D4?\n"
        "3. Did you tail Ben to C3?",
        [
            Ask(
                "Cy",
                (
                    WHY,
                    Question(Asking.FREE, text="Have you been to F1 or D4?"),
                    Question(Asking.FREE, text="Did you tail Ben to C3?"),
                ),
            )
        ],
    ),
    (REVISION, "I withdraw my questions, thanks.", [Withdraw()]),
    (ORDER, "Cancel the interrogation.\nC3, D4, search", [ROUTE, Withdraw()]),
    (FORK, "Ride the bucket east, over the gorge, then G5, search", [RIDE]),
    (FORK, "[b]Ride the bucket east, over the gorge[/b] (to F5, 2 steps)\nG5\nsearch", [RIDE]),
    (FORK, "I'll ride it to F5 and then G5 and search", [RIDE]),
    (FORK, "bucket\nand from there G5, search", [RIDE]),
    (FORK, "Bucket please!", [Choose("ropeway", "bucket")]),
    (FORK, "take the mask and let the bucket go", [Choose("ropeway", "mask")]),
    (FORK, "I'll take the mask", [Choose("ropeway", "mask")]),
    (FORK, "Take the mask and continue", [Choose("ropeway", "mask")]),
    (FORK, "Not the bucket. The mask.", [Choose("ropeway", "mask")]),
    (FORK, "carry on", [ONWARD]),
    (FORK, "Carry on as planned: D4, investigate", [ONWARD]),
    (FORK, "I won't ride the bucket, I'll stick to my route", [ONWARD]),
    (TUNNEL, "Take the tunnel, then search", [Choose("t", "crawl", "investigate")]),
    (TUNNEL, "> Crawl in\n> Carry on\nCrawl in. G5, H5", [Choose("t", "crawl", "G5, H5")]),
    (CIRCLE, "I agree", [Agree("Ben", "C3, D4")]),
    (CIRCLE, "Happy to go with Ben's route.", [Agree("Ben", "C3, D4")]),
    (TWO_OFFERS, "Agreed: B3, wait", [Agree("Cy", "B3, wait")]),
    (CIRCLE, "I refuse.", [Decline()]),
    (CIRCLE, "I propose B3, B4, search", [Propose("B3, B4, investigate")]),
    (CIRCLE, "I don't agree. How about B3, B4", [Propose("B3, B4")]),
    (CIRCLE, "b3 b4", [Propose("B3, B4")]),
    (HEARING, "1. Yes\n2. I don't know\n3. The Mill", [SAID]),
    (HEARING, "yes, no idea, d4", [SAID]),
    (HEARING, "Hi all\nYes.\nDunno.\nI plan to stop at the Mill.\nThanks, Ana", [SAID]),
    (HEARING, "> {}\nYes\n> {}\nUnknown\n> {}\nD4".format(*THREE), [SAID]),
    (HEARING, "1. {} Yes (lie)\n2. {}\nNot sure\n3. {} D4".format(*THREE), [SAID]),
    (FREELY, "1. No\n2. I was fishing.\n3. Nowhere", [Answer(EXCUSE)]),
    (FREELY, "1. No\n2. I was fishing. (lie)\n3. Nowhere", [LIED]),
    (FREELY, "1. No\n2. I was fishing.\n3. Nowhere\n\nNumber 2 is the lie.", [LIED]),
    (FREELY, "1) no 2) I was fishing. 3) nowhere. Lie: 2", [LIED]),
    (EVENING, "Answers: yes, unknown, D4\nRoute: C3, D4, search", [ROUTE, SAID]),
    (EVENING, "1. C3\n2. D4\n3. search\n\n1. Yes\n2. No idea\n3. D4", [ROUTE, SAID]),
    (
        Wanted(hearings=(SET, FREE)),
        "For Ben:\n1. yes\n2. unknown\n3. D4\nAnswers to Cy: 1. no 2. I was fishing. 3. nowhere",
        [SAID, Answer(EXCUSE)],
    ),
]

DOUBTFUL = [
    (ORDER, "Tail Ben, not Cy", [Tail("Ben")]),
    (ORDER, "Tail Ben, wait no, Cy", [Tail("Ben")]),
    (ORDER, "Tail Ben. I mean Cy.", [Tail("Ben")]),
    (ORDER, "tail ben\n*cy", [Tail("Ben")]),
    (ORDER, "Tail Ben or Cy", [Tail("Ben")]),
    (ORDER, "Tail Ben until noon", [Tail("Ben")]),
    (ORDER, "DRAFT\nTail Ben", [Tail("Ben")]),
    (ORDER, "Tail Ben\nPeel off near the coast", [Tail("Ben")]),
    (ORDER, "I was going to tail Ben", [Tail("Ben")]),
    (ORDER, "Can I tail Ben?", [Tail("Ben")]),
    (ORDER, "If Ben is in range, tail Ben", [Tail("Ben")]),
    (ORDER, "Cy is tailing Ben", [Tail("Ben")]),
    (ORDER, "Tail Walt Smith", [Tail("Walt Lloyd")]),
    (ORDER, "Tail Ben\nEDIT: scrap that", [Tail("Ben")]),
    (ORDER, "C3, D4, search\nI'll ask Cy about it", [ROUTE, Ask("Cy", ())]),
    (HEARING, "1. Yes\n2. Unknown\n3. D4\nSorry, 1. No", [SAID]),
    (RAFT, "I accuse Cy of framing Ben", [Accuse("Cy")]),
    (ORDER, "[quote]B1, C1[/quote]\nOn second thoughts I'll shadow Ben.", [Tail("Ben")]),
    (ORDER, "Tail Ben\nOr Cy", [Tail("Ben")]),
    (ORDER, "C3, D4, search\nI might interrogate Cy", [ROUTE, Ask("Cy", ())]),
    (FORK, "The bucket looks dangerous", [Choose("ropeway", "bucket")]),
    (TUNNEL, "Crawl\nthen carry on as planned", [Choose("t", "crawl")]),
    (TUNNEL, "Crawl in and continue", [Choose("t", "crawl")]),
    (FORK, "Bucket if it is safe", [Choose("ropeway", "bucket")]),
    (CIRCLE, "I'll refuse unless Ben changes it", [Decline()]),
    (HEARING, "1. Yes, well, no\n2. unknown\n3. D4", [SAID]),
    (FREELY, "1. No\n2. I was fishing.\n3. Nowhere\nOne of them is a lie", [Answer(EXCUSE)]),
    (RAFT, "I accuse Cy", [Accuse("Cy")]),
    (RAFT, "Accusation: cy!", [Accuse("Cy")]),
    (EVENING, "1. yes 2. unknown 3. D4\nC3, D4, search\nI accuse Cy", [ROUTE, SAID, Accuse("Cy")]),
]

REFUSED = [
    (ORDER, "", "No decision"),
    (ORDER, "Lovely weather for it!", "No decision"),
    (ORDER, "[quote]Tail Ben[/quote]\nCancel that", "No decision"),
    (ORDER, "Don't tail Ben", "No decision"),
    (ORDER, "You can tail: Ben and Cy. A tail replaces your route.", "No decision"),
    (ORDER, "Tail Bne", "whom to tail"),
    (ORDER, "C3, D4\nSticks on Si", "whom to interrogate"),
    (ORDER, "Tail Ben and Cy", "Ben or Cy"),
    (ORDER, "Tail Ben tomorrow", "No decision"),
    (ORDER, "Tail Lloyd", "Walt Lloyd or Michael Lloyd"),
    (ORDER, "C3, D4\nTail Ben", "one or the other"),
    (ORDER, "C3, Dl", "“Dl”"),
    (ORDER, "Carry on", "not at a fork"),
    (ORDER, "I agree to Ben's route", "no circle"),
    (ORDER, "A1\nI accuse Cy", "accusation is not being taken"),
    (ORDER, "C3, D4\n1. Yes\n2. No\n3. D4", "no questions are waiting"),
    (FORK, "G5, search", "A route is not being taken"),
    (FORK, "Tail Ben", "A tail is not being taken"),
    (FORK, "Carry on, but to D3 and E3", "cannot be changed"),
    (FORK, f"Sticks on Cy\n{NUMBERED}", "Questions are not being taken"),
    (FORK, "Hmm, tricky", "“carry on”"),
    (TWO_OFFERS, "I agree", "which route"),
    (CIRCLE, "I agree to C3, D3", "which route"),
    (replace(CIRCLE, proposals=()), "I agree", "No route is on offer"),
    (HEARING, "1. Perhaps\n2. No\n3. D4", "Answer 1"),
    (HEARING, "1. Yes\n2. No\n3. D4 or F1", "Answer 3"),
    (HEARING, "Yes", "three answers to Ben"),
    (Wanted(hearings=(SET, FREE)), "1. yes 2. no 3. D4", "whose questions"),
    (RAFT, "I won't accuse Cy", "No decision"),
    (RAFT, "I accuse Sy", "whom to accuse"),
    (ORDER, "Ben is up to something. I'll tail him.", "whom to tail"),
    (ORDER, "Tail Ben. Sorry, tail Cy.", "Ben or Cy"),
    (FORK, "Mask. Actually no, bucket", "several choices"),
    (FORK, "No thanks", "“carry on”"),
    (TUNNEL, "Yes", "“Crawl in”"),
    (ORDER, "C3, D4, search\nActually I'll tail Ben instead", "one or the other"),
    (ORDER, "Tail Ben. If he is too far:\nC3, D4, search", "one or the other"),
    (ORDER, "C3, D4, search\nOr should I tail Ben?", "one or the other"),
    (ORDER, "[quote]C3, D4[/quote]\nand search", "the whole route"),
    (FORK, "Option 2", "“carry on”"),
    (TUNNEL, "No way am I going in that tunnel", "“carry on”"),
    (CIRCLE, "ok", "“Agree”"),
    (CIRCLE, "I don't agree", "“Refuse”"),
    (RAFT, "Ben is innocent. The murderer is Cy.", "“I accuse”"),
    (RAFT, "Cy", "“Accuse”"),
    (Wanted(), "C3", "Nothing is wanted"),
]


def each(cases):
    return pytest.mark.parametrize(("wanted", "text", "meant"), cases, ids=[c[1] for c in cases])


@each(SURE)
def test_is_sure(wanted, text, meant):
    message = read_message(text, ANA, wanted)
    assert (message.refusal, list(message.decisions)) == (None, meant)


@each(DOUBTFUL)
def test_doubts_and_offers_the_likeliest_meaning(wanted, text, meant):
    message = read_message(text, ANA, wanted)
    assert list(message.decisions) == meant
    assert message.doubt
    assert message.refusal.message.startswith(message.doubt)
    assert all(tell_decision(ANA.setting, one) in message.refusal.message for one in meant)


@each(REFUSED)
def test_refuses_and_says_why(wanted, text, meant):
    message = read_message(text, ANA, wanted)
    assert (message.decisions, message.doubt) == ((), "")
    assert message.refusal.why is Why.UNREADABLE
    assert meant in message.refusal.message


@each(SURE + DOUBTFUL)
def test_decisions_as_told_read_back(wanted, text, meant):
    told = "\n".join(tell_decision(ANA.setting, decision) for decision in meant)
    message = read_message(told, ANA, wanted)
    assert list(message.decisions) == meant
    assert bool(message.refusal) == any(isinstance(decision, Accuse) for decision in meant)


QUOTINGS = {
    "bbcode": lambda post, reply: f'[quote="Narrators"]{post}[/quote]\n{reply}',
    "markdown": lambda post, reply: indent(post, "> ", bool) + f"\n\n{reply}",
    "text": lambda post, reply: f"{reply}\n\nOn Monday, The Narrators wrote:\n\n{post}",
}


@pytest.mark.parametrize("style", QUOTINGS)
@pytest.mark.parametrize(
    ("wanted", "blocks", "reply", "meant"),
    [
        (ORDER, [*asking.itinerary(ANA, "noon", "")], "C3", Travel("C3")),
        (ORDER, [*asking.itinerary(ANA, "noon", "C2, C1")], "tail cy", Tail("Cy")),
        (FORK, [*asking.fork(ANA, FORK.fork, (), "noon")], "The bucket\nG5, search", RIDE),
        (CIRCLE, [*asking.circle(ANA, CIRCLE.circle, {}, "noon")], "I refuse", Decline()),
    ],
)
def test_a_reply_may_quote_what_it_answers(style, wanted, blocks, reply, meant):
    post = FORMATS[style].render(blocks)
    message = read_message(QUOTINGS[style](post, reply), ANA, wanted)
    assert post
    assert (message.decisions, message.refusal) == ((meant,), None)


@pytest.mark.parametrize("style", QUOTINGS)
def test_the_example_in_a_post_is_never_offered(style):
    post = FORMATS[style].render(asking.itinerary(ANA, "noon", ""))
    assert read_message(QUOTINGS[style](post, "Will do"), ANA, ORDER).decisions == ()
    assert read_message(f"[quote]{post}[/quote]", ANA, ORDER).refusal
    assert read_message(post, ANA, ORDER).refusal


def test_guilt_changes_no_reading():
    for wanted, text, _ in DOUBTFUL + REFUSED:
        assert read_message(text, replace(ANA, guilty=True), wanted) == read_message(
            text, ANA, wanted
        )


def test_says_what_it_passed_over():
    text = "Hello!\n[quote]C3, D4[/quote]\nTail Ben\nSee you Monday"
    ignored = "Hello!", "C3, D4", "See you Monday"
    assert read_message(text, ANA, ORDER) == Message((Tail("Ben"),), ignored)


def test_a_message_has_a_limit():
    longest = "Tail Ben".ljust(LONGEST_MESSAGE)
    assert read_message(longest, ANA, ORDER).decisions == (Tail("Ben"),)
    assert "20,001 characters" in read_message(longest + " ", ANA, ORDER).refusal.message
