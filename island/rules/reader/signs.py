"""The few general signs by which words that are no steps may still change a route.

Each is looked for in a sentence's `said`, where every key has a space on both sides.
"""

import re

from island.rules.reader import vocabulary as words


def either(*choices: str) -> str:
    """A pattern for one of these words. An underscore joins the words of a phrase."""
    return f"(?:{'|'.join(sorted(' '.join(choices).split()))})".replace("_", " ")


def sign(*patterns: str) -> re.Pattern[str]:
    return re.compile(f"(?<= )(?:{'|'.join(patterns)})(?= )")


def gap(most: int) -> str:
    """Room for so many other words."""
    return rf" (?:\S+ ){{0,{most}}}?"


FIRST = r"(?<=^ )(?:[^\w ] ){0,3}"
_MOVES = either(*words.MOVING)
_SPOT = "(?:the )?(?:SQUARE|PLACE)"
_ORDER = either("route itinerary path plan order orders message pm dm post mail email submission")
_NUMBER = either(r"[0-9]{1,2} square squares space spaces step steps", *words.NUMBER_WORDS)
_NOT = either("""
    no not never dont doesnt wont cant cannot didnt havent isnt wouldnt without except avoid
    avoiding neither nor skip skipping ❌ 🚫 ⛔
""")
_CANCEL = either("""
    cancel cancelled canceled ignore scrap scratch forget disregard withdraw delete remove drop
    omit strike undo void retract nevermind never_mind nvm belay take_(?:that|it)_back
    reject rejected minus leave_(?:out|off) take_(?:out|off)
""")
_EDIT = either("change swap switch replace reverse backwards instead_of rather_than")
_THINKS_AGAIN = either("""
    edit correction actually oops whoops typo meant instead make_that make_it second_thoughts?
    hold_on hold_off hang_on changed_my_mind (?:no|oh|but)_wait wait_no kidding ∗
""")
_COMPASS = either("(?:north|south)?(?:east|west)(?:wards?)? (?:north|south)(?:wards?)? [⬆↗↘↙↖⬅←↑]")
_SIDE = either("left right up down forwards? diagonally ne nw se sw")

# Turns of speech that only look like signs. They are taken out first.
FIGURES = sign(
    either(
        "dont_forget dont_worry no_worries no_problem not_sure(?:_if)? look_forward back_to_you"
    ),
    either("if_possible if_i_may if_you_please if_you_can after_that after_which rest_of_the"),
    f"if {either('thats that_is its this_is')} {either('ok okay alright fine')}",
    f"{either('may might could can to')} {either('change edit revise')} (?:this |it )?later",
    either("subject_to_change may_change might_change looks?_(?:like|good|ok|right)"),
    either("(?:steps|[0-9])_left left_over (?:steps?)_(?:are_)?unused looks?_back"),
    f"check {either('my this that it if whether in back')}",
)
DEVICE = sign(FIRST + f"sent {either('from via with using')}")
SMALL_PRINT = sign(either("confidential recipient recipients in_error sender unsubscribe typos"))
FRIENDLY = sign(
    either(*(word.replace("'", "") for word in words.PLEASANTRIES)),
    either("""
        narrator narrators gm gms mod mods all everyone folks guys right alright well so oh um hmm
        yes yeah anyway sure hope hoping hopefully fingers done lol haha apologies sent bot NAME
        thats_(?:it|my_lot)
    """),
)
SIGN_OFF = sign(
    either(*words.THANKS, "thank regards best sincerely yours love bye ta ty warmly sent_from")
)

NEGATION = sign(_NOT)
CONDITION = sign(
    either("""
        if unless otherwise else or either maybe perhaps depending backup fallback alternative
        alternatively alt option whichever in_case plan_b failing provided as_long_as
        in_the_event assuming should_that
    """)
)
CANCELLING = sign(_CANCEL)
EDITING = sign(_EDIT)
THINKING_AGAIN = sign(_THINKS_AGAIN)
SECOND_THOUGHT = sign(
    _THINKS_AGAIN, either("sorry no mean rather revised updated update new changed eta better")
)
ANOTHER_DAY = sign(
    either("yesterdays? tomorrows? old previous previously earlier original originally was"),
    either("already visited last_time next_day day_after had_planned"),
)
EARLIER_ORDER = sign(
    f"{either('previous earlier old prior original other first last')}{gap(1)}{_ORDER}",
    either("previous_one earlier_one old_one what_i_sent"),
)
KEEPING = sign(either("use keep stick go_with back stands prefer revert"))
REASON = sign(either("because since cos coz bc"))
ADDITION = sign(either("also add adding plus append extend as_well too additionally"))
LINK = sign(FIRST + either("and then next afterwards after finally lastly from_there →"))
HEADING = sign(either("route itinerary path plan option version"))
QUANTITY = sign(
    either(
        *(words.QUANTITIES - {"all", "rest"}), "every each everywhere along again all_(?:the|day)"
    )
)
SEQUENCE = sign(
    either("before after beforehand but_first towards? next_to close_to"),
    either("on_(?:the|my)_way en_route SQUARE_heading"),
)
AT_FIRST = sign(either("first here before start begin then"))
DIRECTION = sign(
    _COMPASS,
    f"{_NUMBER} {_SIDE}",
    f"{_SIDE} {_NUMBER}",
    f"{_MOVES} {_SIDE}",
    "to the (?:left|right)",
)
DESCRIBED_MOVE = sign(f"(?:{_COMPASS} |{_SIDE} |- |back ){{1,3}}(?=(?:to|into) {_SPOT} )\\S+")
FINDING = sign(either("clues?(?!_:) evidence (?:i|to)_find looking_for"))
ASKING_WHETHER = sign(
    FIRST + either("did_you is are was can_i could_i should would_it do_you what how_(?:much|far)"),
    f"SQUARE {either('is was has looks seems')}(?! (?:my|our|the) )",
)
EXAMPLE = sign(either(r"(?<!id_)(?<!would_)like_SQUARE as_in_SQUARE example e_\._g"))
CONTINUING = sign(either(r"after followed continu\w+ forgot more extra rest from_there"))
STAYING = re.compile(
    r" (?:\S+ ){0,4}stay\w* (?:where \w+ (?:is|are)|(?:in|at) camp) "
    r"(?:today )?(?:and \w+ )?(?:\W )?"
)
COUNTED = sign(_NUMBER)
MOVEMENT = sign(_MOVES)
ARRIVAL = sign(f"{either('to into onto through via →', _MOVES)} {_SPOT}")
CORRECTED = sign(f"(?:{SECOND_THOUGHT.pattern}) (?:[:,-] )?SQUARE")
ENDING = sign(either(*words.ENDING, "final camp_at"))

# What a remark after the route may do to it.
_DISOWNING = (
    f"{FIRST}(?:no(?= [^\\w :] | $)|(?:wait , )?(?:thats|that is|that was) (?:wrong|a mistake))"
)
AFTERTHOUGHT = sign(
    _DISOWNING,
    _CANCEL,
    _EDIT,
    _THINKS_AGAIN,
    f"(?:{FIRST}|[,;-] )(?:please )?(?:dont|do not|not yet)",
)
GOING_ON = sign(
    f"{FIRST}(?:{either('i ill will please pls now just and')} ){{0,2}}"
    + either("go move walk head run climb swim continue proceed keep_going keep_walking return"),
    f"(?:{FIRST}|{either('and then come way', _MOVES)} ){either('back home')}",
    either("turn_(?:a?round|left|right) retreat loop and_again"),
    "(?<!^ )step [1-8]",
    either("stop sleep end finish")
    + f" {either('before short early one two somewhere where wherever near')}",
    either("retrace retraces same_way repeat ditto twice thrice vice_versa other_way ↩ 🔙 🔁"),
    f"{either('extra spare remaining leftover rest last first')}{gap(2)}steps?",
    f"{either(*words.ENDING)}{gap(3)}back",
    f"{either('go stick stay travel walk')} {either('with_NAME wherever')}",
    f"{FIRST}(?:use|vote)",
    f"{FIRST}(?:thats|that was|that is){gap(2)}(?:yesterdays?|tomorrows?|route , not)",
    either("only_if unless provided as_long_as"),
)

# Stuff, and an accusation.
TAILING = sign(
    either("tail tailing"),
    either("tails follow follows following shadow shadows shadowing trail stalk")
    + f"(?={gap(1)}{either('NAME him her them whoever')} )",
    f"(?:{FIRST}|{either('i ill will then and')} ){either('follow shadow')}(?! up )",
)
ASKING = sign(
    either(r"interr?og\w+ (?<!some_)sticks(?!_(?:to_the|with|out|around|close)_) torture"),
    either("question questions questioning ask asking quiz grill") + f"(?={gap(1)}NAME )",
)
ACCUSING = sign(either("accuse accuses accusing accusation jaccuse"))
USING = sign(either("use uses using spend spending play playing"))
INVENTORY = sign(FIRST + f"(?:my )?{either('items? stuff inventory holding carrying gear')}")
_SAVING = either("""
    save saves saving keep keeps keeping holding hold unused spent used(?!_:) still_have instead_of
    rather_than tomorrow_ill tomorrow_i yesterday_i
""")
# Just before one of those verbs, or soon after it, these say that it is not meant for now.
SPARING = re.compile(rf" (?:{_NOT}|{_CANCEL}|{_SAVING}) (?:(?!i |ill )\S+ ){{0,4}}$")
SPARED = re.compile(
    r"(?: \S+){0,4}? " + either("later tomorrow yesterday another_day unused spent saved") + " "
    r"| (?:[:?-] )?" + either("me no none not nobody no_one used available n_/_a") + " "
)
