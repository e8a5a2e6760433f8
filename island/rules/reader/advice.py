"""What a player is told when a route cannot be read, or not for sure.

No advice is to move words elsewhere or into brackets, where an instruction would pass for a remark.
"""

from island.rules.reader.tokens import Token
from island.rules.refusals import Refusal, Why

_LONGEST_QUOTE = 40

UNKNOWN_WORD = (
    "is not a square, a place or an action. Check the spelling: a square looks like B2, "
    "and the actions are “investigate”, “wait” and “take”."
)
STRAY_LINE = "is in the middle of the route but is not part of it. Send the route alone."
SECOND_ROUTE = "is a second route, or changes the first. Send the one whole route that you mean."
SENTENCE = (
    "seems to hold part of the route, but cannot be read. "
    "Send the whole route again, with only the squares that you enter and your actions."
)
STRAY_NUMBER = "is a number on its own. If it is a square, add its letter, as in B2."
UNCLEAR_COUNT = "may be a count. Write the action once for each step, as in “wait, wait”."
COUNT_OR_SQUARE = (
    "could be a count or a square. Write “wait, wait” to wait twice, "
    "or put a comma before the square."
)
UNCLEAR_STAY = "is not the end of the route. To let a step pass, write “wait”; or take it out."
AFTER_THE_END = "comes after the square where the route is said to end. List the moves in order."
DISAGREEMENT = "names two different squares. Keep the right one, or put a comma between two moves."
SHARED_NAME = "is the name of more than one place. Write the square instead."
UNCLOSED = "is never closed, so it is unclear how much to leave out. Close it."
QUOTE_OR_ARROW = (
    "could be a quotation or more of the route. Send the whole route on one line, with no “>”."
)
ONLY_QUOTED = "is only quoted. If it is your route, send it again outside the quotation."
ONLY_A_PART = (
    "seems to add to an earlier route. Each order replaces the last: send the whole route."
)
NUMBERED_TWICE = "is in a list that uses a number twice. Send the one whole route that you mean."

# Doubts
OUT_OF_ORDER = "The steps may not be written in the order in which they are to be taken."
CONTINUES = "This seems to add to an earlier route, but each order replaces the last one whole."
EMPTY_STEP = "A numbered step is empty. To let a step pass, write “wait”."
UNFINISHED = "The route seems to break off before its end."
QUESTION = "This may be a question, and not yet an order."


def two_routes(second: str) -> str:
    return f"{quoted(second)} seems to be a second route, or a correction."


def passed_over(text: str) -> str:
    return f"{quoted(text)} may be an instruction, and is not in the reading."


def unsure(text: str) -> str:
    return f"{quoted(text)} says more than which steps to take, in order."


def offer(doubt: str, reading: str) -> Refusal:
    fix = "If that is right, send just that. If not, send all that you mean, as plainly."
    return Refusal(Why.UNREADABLE, f"{doubt} The likeliest reading is “{reading}”. {fix}")


def repeated(square: str, steps: int) -> str:
    fix = f"Write {square} once, then the action if you want one"
    slow = f"; or write it {steps} times, once for each step it takes" if steps > 1 else ""
    return f"repeats the square you are on: wait or investigate? {fix}{slow}."


def elsewhere(here: str) -> str:
    return (
        f"is not where you are at that point, which is {here}. "
        "Correct the square, or write the move to it as an item of its own."
    )


def refuse(token: Token, item: int) -> Refusal:
    where = f"Line {token.line}, item {item}"
    return Refusal(Why.UNREADABLE, f"{where}: {quoted(token.text)} {token.advice}")


def no_route(text: str) -> Refusal:
    fix = "List the squares in order, as in “B1, C2, investigate”, or write “stay put”."
    return Refusal(Why.UNREADABLE, f"There is no route in {quoted(text)}. {fix}")


def quoted(text: str) -> str:
    words = " ".join(text.split())
    if len(words) > _LONGEST_QUOTE:
        words = words[: _LONGEST_QUOTE - 1] + "…"
    printable = "".join(letter if letter.isprintable() else "�" for letter in words)
    return f"“{printable}”"
