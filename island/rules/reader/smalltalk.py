"""What is known to be harmless. Words that are not recognised here leave a doubt."""

import re

from island.rules.reader import signs
from island.rules.reader import vocabulary as words
from island.rules.reader.sentences import Sentence, keys_of
from island.rules.reader.signs import FIRST, any_of, either, gap, sign
from island.rules.reader.tokens import Kind

_ORDER = either("route itinerary path plan orders? message pm dm post mail email submission")

DEVICE = sign(
    FIRST + f"{either('sent posted')} {either('from via with using')}",
    FIRST + either("get_outlook last_edited envoye enviado von_meinem"),
)
SMALL_PRINT = any_of("confidential recipients? the_sender unsubscribe viruse?s? before_printing")
SIGN_OFF = any_of(*words.THANKS, "thank regards best sincerely yours love bye ta ty warmly xx+")
EARLIER = sign(
    f"{either('previous earlier old prior original last')}{gap(1)}{_ORDER}",
    either("what_i_sent all_previous the_ones?_from (?:previous|earlier|old)_ones?"),
)
POLITE = any_of(
    *(word.replace("'", "") for word in words.PLEASANTRIES - {"can't", "cant", "cannot"}),
    """
    narrators? gms? mods? hosts? all everyone everybody folks guys team friends? mate you right
    alright well so oh um hmm yes yeah yep anyway sure think guess reckon done lol haha lmao
    apologies late many much very kind warm wishes afternoon gday heya cya ttyl gtg brb tysm tia
    x+ (?:xo)+ xd phew whee+ woo+ yay mine that thats lot edited simple easy nice signoff
    """,
)
GOODWILL = any_of("""
    hop(?:e|es|ing|efully) fingers wish luck lov(?:ed|ing|ely) love_(?:the|this|it|how) enjoy\\w*
    fun excit\\w+ great brilliant fantastic amazing awesome wonderful beautiful\\w* happy merry
    glad curious nervous hooked wonder\\w* bet trust suspect\\w* suspicious shifty an_eye
    appreciate\\w* congrat\\w+ have_a_(?:good|nice) take_care stay_(?:safe|well|warm)
    (?:see|talk|speak)_(?:you|soon) see_(?:ya|what|how)
    (?:thanks|you|sorry|apologies)_(?:\\w+_){0,2}(?:for|about) sorry_to bring_it_on
    (?:good|nice)_(?:job|one|stuff|night) well_done goodnight get_well obliged be_(?:gentle|kind)
    onwards sorry_(?:this|its|im|i)
""")
# Life outside the game, and the business of sending a message.
ELSEWHERE = any_of("""
    (?:mon|tues|wednes|thurs|fri|satur|sun)day weekends? weeks? holidays? vacation christmas year
    birthday (?<!this_)(?<!that_)work working job office meeting school class exams? kids? baby
    family wife husband dog cat dinners? breakfast lunch coffee tea bed busy hectic flu dentist
    train bus commute flight weather trip pub snow\\w* be_(?:around|away) talk played gotta phone
    laptop internet wifi online offline irl fyi twitter game games playing players? thread forum
    discord writing write_-?_?ups? story bulletin results? deadline delay format formatting rules
    newbie repl(?:y|ies) posts? receipt confirm resending let_me_know lmk shout you_need
    i_need_to
""")
LABEL = any_of("""
    route itinerary path plan orders? moves? movement steps turn round day actions? entry
    submission submit reporting answer travels? journey today todays ooc itin
    changed? correction edit update vote
""")
_FIELD = either("""
    name character player game power password day date sent subject from to cc re tel phone
    mobile health hp morale hunger energy injuries status condition mood items? stuff inventory
    gear equipped carrying holding clues? steps total cost location position start started
    starting suspects? cleared
""")
STATUS = sign(
    f"{FIRST}(?:\\w+ )?{_FIELD}(?: \\w+){{0,2}} :",
    f"{FIRST}(?:\\w+ ){{1,3}}: (?:[0-9]+|no|none|nothing|unused|n / a)(?= \\W| $)",
    f"{FIRST}(?:\\w+ )?[0-9]+ (?:/|of) [0-9]+",
    f"{FIRST}(?:\\w+ ){{0,2}}steps?(?: [0-9:-]+){{0,4}} (?:left|used|unused|spare)(?= \\W| $)",
)
# A sentence with a subject tells of something, where one without may be a command.
STATEMENT = sign(
    FIRST
    + either("""
        i im ive id we it its this that thats these the my our your you youre he hes she shes
        they theyre a an NAME what who how when is are do does did some\\w+ no(?:body|thing)
        every\\w+ theres
    """),
    FIRST + r"\w+ \w{3,}(?:s|ed) \w+",
    either("is are was were has seems? im"),
)
TIME = sign(r"[0-9]{1,2}:[0-9]{2}\w*")
THIRD_PERSON = any_of("she he her his herself himself they their ic")
REASON = sign(FIRST + either("because since cos coz bc"))
_REQUEST = sign("please|pls", FIRST + either("have make let put send bring get keep move"))
_CHANGING = re.compile(r" (?:\w+ ){0,2}change my \w+ to ")
_GREETING = re.compile(
    r" (?:hi|hello|hey|hiya|dear|morning|evening|thanks|thank you|cheers) (\w+) "
)
DECIDING = any_of(r"decid\w+ agreed cho+ses? try intends? character standard usual keeping")


def is_courtesy(lead: Sentence, is_opening: bool) -> bool:
    """Words that run into a step bear on it, so every one of them must be known."""
    known = [POLITE, DECIDING] if is_opening else []
    if lead.said.endswith((" to ", " into ", " to the ")):
        known.append(signs.DIRECTION)
    said = [f" {keys_of(word.text)} " for word in lead.strangers]
    is_known = all(any(each.search(word) for each in known) for word in said)
    return is_known or (is_opening and bool(_CHANGING.fullmatch(lead.said)))


def is_polite(clause: Sentence) -> bool:
    """Like "thanks so much" and "Hi Ben"."""
    is_aimed = " NAME " in clause.said and not clause.bears(POLITE)
    if is_aimed or clause.items or clause.bears(signs.ONWARD, signs.MOVEMENT, signs.PACING):
        return False
    return not _unknown(clause)


def is_label(clause: Sentence) -> bool:
    """Like "Night action:" and "Here you go:"."""
    is_theirs = any(word.text.endswith(("'s", "’s")) for word in clause.strangers)
    unknown = _unknown(clause)
    return not unknown or (clause.bears(LABEL) and len(unknown) <= 2 and not is_theirs)


def is_chat(clause: Sentence) -> bool:
    is_figure = clause.plainly != clause.said and not clause.bears(signs.PACING, signs.CONDITION)
    return is_figure or clause.bears(GOODWILL, ELSEWHERE)


def is_story(remark: Sentence, who: str) -> bool:
    """Told of the character, spoken by them, or set in italics."""
    is_named = not set(keys_of(who).split()).isdisjoint(remark.said.split())
    is_italic = remark.line.text[0] == remark.line.text[-1] == "*" != remark.line.text[1:2]
    is_told = is_named or remark.bears(THIRD_PERSON) or remark.is_dialogue or is_italic
    return is_told and not remark.runs_on and not remark.bears(_REQUEST)


def is_recognised(opening: Sentence, remark: Sentence, signed: bool) -> bool:
    """As chat, a signature or a plain statement, by its first clause that is not just polite."""
    if remark.is_numbered:
        return not remark.strangers
    if is_chat(opening) or opening.bears(REASON) or not opening.strangers:
        return True
    if remark.runs_on:
        return remark.bears(SIGN_OFF) and opening.text.istitle()
    is_signed = signed or remark.bears(SIGN_OFF) or remark.text[0] in "-–—~"
    if is_signed and len(opening.strangers) <= 2:
        return True
    # A name, a handle, a date or an address.
    is_name = not any(word.text.isalpha() and word.text.islower() for word in remark.strangers)
    is_statement = opening.bears(STATEMENT) and len(remark.said.split()) > 3
    return is_statement or (is_name and not (remark.text.isupper() and remark.text.isalpha()))


def _unknown(clause: Sentence) -> list[str]:
    typed = (keys_of(word.text) for word in clause.strangers if word.kind is Kind.WORD)
    keys = set(" ".join(typed).split())
    greeted = {keys_of(word.text) for word in clause.strangers if word.text.istitle()}
    keys -= greeted.intersection(_GREETING.findall(clause.said))
    return [key for key in clause.plainly.split() if key in keys and not POLITE.search(f" {key} ")]
