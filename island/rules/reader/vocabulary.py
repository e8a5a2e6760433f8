"""Every word and mark that the reader knows, by its lexeme's key."""

from island.rules.reader.tokens import Gap, Kind, Role


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


ACTION_WORDS = {
    **dict.fromkeys(_words("investigate investigating inv search searching"), Kind.INVESTIGATE),
    **dict.fromkeys(_words("wait waiting"), Kind.WAIT),
    **dict.fromkeys(_words("stay staying"), Kind.STAY),
    **dict.fromkeys(_words("take taking"), Kind.TAKE),
}

_MOVING = _words("""
    go going move moving walk walking head heading run running travel travelling traveling
    climb climbing swim swimming hike cross enter continue proceed arrive arriving
""")
_ONWARD = _words("""
    then and next first finally lastly last afterwards also via through into onto towards toward
    with by here there please pls now today tonight
""")
HEADINGS = _words("route itinerary path plan moves orders order")
_INTRODUCING = _words("""
    my our this is are here's heres it's we i'll i'm i'd we'll we're will am would like want
    today's new revised updated final total step steps day action actions location as follows
""")
_STARTING = _words("start starting begin beginning from")
_ENDING = _words("sleep sleeping end ending finish finishing overnight night")

JOINTS = {
    **dict.fromkeys(_words("the square space for of passage"), Gap.SPACE),
    "-": Gap.DASH,
    **dict.fromkeys(_words(": at on in"), Gap.TIE),
    "to": Gap.TO,
    **dict.fromkeys(",;.!?/|+#~•·◦▪●○‣∙→⇒⇨⟶⟹➔➜➝➞➡➤➢↦↓⬇▶►▸»›⮕、", Gap.BREAK),
    **dict.fromkeys(_MOVING | _ONWARD | HEADINGS | _INTRODUCING, Gap.BREAK),
    **dict.fromkeys(_STARTING | _ENDING, Gap.BREAK),
}
MARKERS = {**dict.fromkeys(_STARTING, Role.HERE), **dict.fromkeys(_ENDING, Role.END)}

# Each of these is harmless only beside certain words: "B1, back" or "H1, I, J1" lacks something.
RETURNING = _words("back return returning")
AFTER_I = _MOVING | _STARTING | _ENDING | frozenset(ACTION_WORDS) | _words("will am would want")
AFTER_ACTION = _words("again it")
THANKS = _words("thanks thx cheers")

LABEL_WORDS = _words("step steps day move moves turn turns")
RANGE_MARKS = _words("- to and / + of")
UNITS = _words("step steps turn turns move moves")
NUMBER_WORDS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight"), 1
    )
}
TIMES_WORDS = {"once": 1, "twice": 2, "thrice": 3}
QUANTITIES = frozenset(NUMBER_WORDS) - {"one"} | _words(
    "twice thrice times double both all few couple several steps turns until rest remaining"
)

# Pairs of words in which the action is only a figure of speech.
IDIOMS = frozenset(
    [("take", word) for word in _words("care it that this your you me us heart note good")]
    + [("stay", word) for word in _words("safe tuned well alive cool dry warm healthy strong")]
    + [(word, "wait") for word in _words("can't cant cannot hardly the long")]
    + [(word, "search") for word in _words("the my")]
    + [("happy", "searching"), ("happy", "investigating"), ("you", "waiting"), ("for", "waiting")]
)
PLEASANTRIES = THANKS | _words("""
    hi hello hey hiya howdy yo dear greetings morning evening thank ty ta regards best sincerely
    yours love bye luck gl ok okay ps xx xo sorry can't cant cannot
""")

# A player who writes one of these means an action, so it is never passed over as chatter.
NEAR_ACTIONS = _words("""
    look explore examine inspect check dig rest pause hold skip idle stop back return repeat
    ditto same investigation
""")
ACTION_PICTURES = frozenset("🔍🔎🕵⏳⌛⏸⬅◀\ufffd")

# The rest is for prose. See `synonyms`.
PHRASES = {
    tuple(phrase.split()): kind
    for kind, phrases in {
        Kind.INVESTIGATE: """
            searches, searched, investigates, investigated, explore, explores, look around,
            looks around, look round, look about, a look around, a look, look for clues,
            looks for clues
        """,
        Kind.WAIT: "waits, wait a step, wait a turn",
        Kind.JOINT: """
            after that, after which, followed by, end turn, spend the night, pause to,
            once there, make my way, makes her way, makes his way, set off, sets off,
            put me down, where i, which i, where she, where he, where i'll, where she'll,
            where he'll, takes the path, takes the route, locking in, lock in, can you, could you
        """,
        Kind.STAY: """
            stays, stays put, no move, no moves, no movement, not moving, do nothing,
            does nothing, sit tight, going nowhere, not going anywhere, stay in camp,
            stays in camp, staying in camp, stay at camp, stays at camp, staying at camp
        """,
        Kind.WORD: "no wait, oh wait, but wait, actually wait, wait no, wait actually, please wait",
    }.items()
    for phrase in phrases.split(",")
}
NO_PHRASES = frozenset([("explore", "to"), ("explores", "to"), ("moving", "to"), ("move", "to")])
HOLDING = _words("hold holds holding remain remains")
AFTER_HOLDING = _words("position still at in here today")
STOPPING = _words("stop stops stopping")
_GOES = _words("""
    goes went moved walks walked heads headed runs ran travels climbs swims hikes crosses enters
    continues proceeds arrives reach reaches visit visits trek treks movement goto mv trudge
    trudges wander wanders stroll strolls march marches sneak sneaks creep creeps hurry hurries
    wade wades scramble scrambles jog jogs tiptoe tiptoes venture ventures
""")
_STARTS = _words("starts begins started current currently position")
_ENDS = _words("sleeps ends finishes destination target goal")
PROSE = {
    **dict.fromkeys(
        _words("""
            a i she he they them her his their it its she'll he'll they'll i've im ill id let's
            lets me us have has do does be wants gonna wanna shall just only quickly slowly
            carefully quietly gingerly cautiously briskly warily thoroughly straight over off out
            good quick thorough clue clues area place spot tile jungle beach mountain mountains
            rock rocks ocean river station ooc ic gm pm dm re that's submit submitting plz kindly
            preliminary provisional
        """),
        Gap.SPACE,
    ),
    "@": Gap.TIE,
    **dict.fromkeys(_words("firstly second secondly third thirdly fourth fifth sixth"), Gap.BREAK),
    **dict.fromkeys(_GOES | _STARTS | _ENDS, Gap.BREAK),
}
PROSE_MARKERS = {**dict.fromkeys(_STARTS, Role.HERE), **dict.fromkeys(_ENDS, Role.END)}
MOVING = _MOVING | _GOES
ENDING = _ENDING | _ENDS | STOPPING

MAGNIFIERS = frozenset("🔍🔎🕵")
TELLING_PICTURES = frozenset("⬆↗↘↙↖❌🚫⛔↩🔙🔁👎💤🏠⛺")
