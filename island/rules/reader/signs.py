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


def any_of(*choices: str) -> re.Pattern[str]:
    return sign(either(*choices))


def gap(most: int) -> str:
    """Room for so many other words."""
    return rf" (?:\S+ ){{0,{most}}}?"


FIRST = r"(?<=^ )(?:[^\w ] ){0,3}"
_MOVES = either(*words.MOVING)
_COUNT = either("[0-9]{1,2} squares? spaces? steps?", *words.NUMBER_WORDS)
_SIDE = either("left right up down forwards? diagonally ne nw se sw")
_TERRAIN = either("beach coast jungle mountains? river ocean raft")
_FINE = either("ok okay alright fine right correct legal allowed clear good")

# Turns of speech that only look like signs. They are taken out before any sign is looked for.
FIGURES = sign(
    either(r"""
        dont_(?:forget|worry)
        no_(?:worries|problem|rush|hurry|idea|pressure|clue|questions|thanks)
        not_sure(?!_about_)(?:_if)? not_much(?:_to_go_on)? cant_wait(?:_to_\w+)? why_not
        nothing_else if_possible if_i_may if_you_(?:please|can|could) if_that_works as_if
        wonder\w*_if sorry_if (?:sorry|thanks|you|try)_again (?:thanks|you)_in_advance
        (?:hi|hello|hey|out|in)_there there(?=_(?:is|are|was|were)_) (?:sleep|stay|camp)\w*_there
        (?:ok|okay|right|well|you|until|till|bye)_then (?:here|off)_(?:we|i|you|she|he)_go(?:es)?
        here_goes(?:_nothing)? lets_go how_it_goes (?:possibly|could)_go_wrong
        looks?(?:ing)?_back back_to_you (?:got|just)_back looking_forward check_(?:my|back|in)
        find_(?:out|my|below) i_find_(?:it|the) take_a_while rest_of_(?:the|your)
        (?:first|last|next)_(?:night|minute) first_timer? until_next_time before_i_forget
        night_all keep_(?:it_up|up_the) keep(?:s|ing)?_a(?=_SECOND-LIE_) may_the_best
        should_do_it where_(?:she|he|they)_(?:is|are) end_(?:of_)?(?:turn|orders)
        (?<=steps_)left left_over
    """),
    f"(?:if|hope) {either('thats that_is its this_is that_route_is this_route_is')} {_FINE}",
    f"{either('may might could can to')} {either('change edit revise')}(?: my mind| this| it)?",
    FIRST + "end(?= $)",
)

# The game's verbs.
MOVEMENT = sign(_MOVES)
ARRIVAL = sign(f"{either('to into onto through via →', _MOVES)} (?:the )?(?:SQUARE|PLACE)")
ENDING = any_of(*words.ENDING, "final camp_(?:at|:)")
SEARCHING = any_of("""
    🔍 🔎 🕵 examin\\w+ inspect\\w* checks? digs? rummag\\w+ snoop\\w* scout\\w* scour\\w*
    pok(?:es?|ing) ransack\\w* loots? hunts? forag\\w+ combs? surveys? scans?
    a_(?:\\w+_)?(?:look|nose|peek|search) investigation
    look(?:s|ing)?_(?:for|in|inside|under|around)
""")
FINDING = any_of("clues?(?!_:) evidence finds?")
WAITING = any_of("""
    ⏳ ⌛ ⏸ rests? paus\\w+ hold idles? linger\\w* loiter\\w* hides? hangs?_(?:a?round|about|out)
""")
DIRECTION = sign(
    either("(?:north|south)?(?:east|west)(?:wards?)? (?:north|south)(?:wards?)? [⬆↗↘↙↖⬅←↑]"),
    f"{_COUNT} {_SIDE}",
    f"{_SIDE} {_COUNT}",
    f"(?:{_MOVES}|turn|to the) (?:left|right)",
)
COUNTED = sign(_COUNT)

# Words that take something back, or leave it open.
NEGATION = any_of("""
    no not never dont doesnt wont cant cannot didnt havent isnt wouldnt shouldnt without except
    avoid avoiding neither nor ❌ 🚫 ⛔
""")
CANCELLING = any_of("""
    cancel cancelled canceled ignore scrap scratch forget disregard withdraw delete remove drop
    skip skipping omit strike undo void retract nevermind never_mind nvm belay
    take_(?:that|it)_back reject rejected minus change swap switch replace reverse backwards
    (?:leave|take|cut|cross|miss)_(?:it_|that_)?(?:out|off) instead_of rather_than
""")
CORRECTION = sign(
    either("edit correction oops whoops typo meant? instead rather make_(?:that|it) ∗"),
    either("second_thoughts? hold_on hang_on changed_my_mind (?:no|oh|but)_wait wait_no kidding"),
    f"(?:{FIRST}|[,;-] )actually",
    "actually(?= [^\\w ] | $)",
)
CONDITION = any_of("""
    if unless otherwise else or either maybe perhaps depending backup fallback alternative
    alternatively alt option whichever in_case plan_b failing provided as_long_as in_the_event
    assuming should_that
""")
TENTATIVE = sign(
    either("draft tentative not_(?:yet|final|ready) undecided hold_off on_hold hypothetical\\w*"),
    either("still_(?:deciding|thinking) (?:wrong|other)_(?:thread|game|person|window) for_example"),
    f"(?:dont|not) {either('use submit process count enter run lock act')}",
    either("(?:this|it)_(?:until|till) not_sure_about_th\\w+ out_loud aloud"),
)
MUSING = any_of(r"possible suggest\w* consider\w* toying thinking idea might")
REPLACING = any_of(r"instead replac\w+ supersed\w+ change_of change_my (?:use|try)_this this_one")
ANOTHER_DAY = any_of("""
    yesterdays? tomorrows? old previous previously earlier original originally was already
    visited last_(?:week|game) next_(?:day|week) day_after had_planned last_time next_time
    in_advance
""")

# Words that speak of steps, of their order and number, or of carrying a route on.
STEPS = any_of("""
    (?<![0-9]_)(?<!her_)(?<!his_)steps(?!_(?:into|out|off|over|through)_) step
    squares?(?!_(?:her|his)_) spaces tiles? twice thrice halfway backwards reverse
    opposite other_way bottom_up what\\w*_(?:is_|i_have_)?(?:left|remains)
    (?:first|second|last|final|middle)_(?:bit|part|half|leg|stretch|move|action)s?
""")
PACING = any_of("first before beforehand until till every each everywhere times double early")
AGAIN = any_of("then again after afterwards more extra spare remaining last same the_search")
POINTING = any_of("this these that those above below following here_is")
ONWARD = any_of(r"""
    (?<!clue_)there (?<!her_)(?<!his_)back home onward further farther repeat ditto return\w*
    retrace\w* retreat\w* loop continu\w+ keeps?_(?:go|walk|mov)ing carr(?:y|ies)_on stops?
    halts? camps? sleeps? ends?_up finish\w* wherever the_place the_area meets? joins? with_NAME
    fork antidote vote wrong mistake ↩ 🔙 🔁 💤 🏠 ⛺ id_(?:like|love|prefer) wants?_to as_far
    an?_(?:hour|while) all_day
""")
TO_TERRAIN = sign(f"(?:to|into|onto|for|then) (?:the )?{_TERRAIN}")
INTENTION = any_of("ill will shall should please pls let use route itinerary orders? plan")
LINK = sign(FIRST + either("and then next afterwards after finally lastly from_there →"))
ADDITION = any_of("also add adding plus append extend as_well too additionally")
HEADING = any_of("route itinerary path plan option version new revised updated")
EXAMPLE = any_of(r"(?<!id_)(?<!would_)like_(?:SQUARE|tail) as_in_SQUARE example e_\._g")
