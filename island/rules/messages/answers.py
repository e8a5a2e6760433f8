"""Reads the three answers to an interrogation, and which is said to be the lie."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, pairwise

from island.rules.decisions import Answer
from island.rules.inputs import Asking, Question, Reply
from island.rules.messages.entries import Entry, continues, entries_of
from island.rules.messages.page import Page, Span, UnreadableError
from island.rules.questions import NO, NOWHERE, QUESTIONS, UNKNOWN, YES, wording
from island.rules.reader import signs
from island.rules.reader.advice import quoted
from island.rules.reader.sentences import keys_of
from island.rules.reader.stuff import uses_stuff
from island.rules.world import Hearing

_HEADING = re.compile(
    r"[^:?]{0,40}?\b(?:answers?|answering|repl(?:y|ies) to|^for)\b(?:[^:?]{0,110}:|[^:?,]{0,40}$)",
    re.IGNORECASE,
)
_WORDS = {
    UNKNOWN: "unknown dunno idk (?:i_)?(?:dont|do_not)_know (?:i_have_)?no_idea (?:im_)?not_sure",
    NOWHERE: "nowhere (?:i_have_)?no_plans",
    NO: "no nope nah never n (?:i|there)_(?:have|did|was|is)(?:nt|_not|_never) not_yet ive_never",
    YES: "yes yeah yep yup aye y (?:i|there)_(?:have|did|was|is)(?=_(?:[^\\w_]|$))",
}
_OPENS_WITH = {
    answer: re.compile(rf"(?:[^\w ] )*{signs.either(words)} ") for answer, words in _WORDS.items()
}
_ANY_YES_OR_NO = signs.sign("yes|no|unknown")
_UNTRUE = r"(?:lie|lying|untrue|false|fib)"
_IS_THE_LIE = rf"(?:(?:this|that)(?: one)?(?: is|['’]s) )?(?:(?:the|a|my) )?{_UNTRUE}"
_MARKED = re.compile(
    rf"(?:[(\[]{_IS_THE_LIE}!?[)\]]|(?:[,;–—-]|<-+|(?<=[.!])) {_IS_THE_LIE})[.!]?$", re.IGNORECASE
)
_WHICH = r"(?:(?:the|answer|number|no\.?) )?[#QA]?([123]|first|second|third|last)(?: one| answer)?"
_NUMBERED = re.compile(
    rf"\(?\b(?:{_WHICH} is (?:(?:the|a|my) )?{_UNTRUE}"
    rf"|(?:(?:the|my|i am|i['’]?m|i) )?(?:{_UNTRUE}|lied)"
    rf"(?: is| on| in| about| ?[:=-])? {_WHICH})\b[.)]*",
    re.IGNORECASE,
)
_ORDINALS = {"first": 1, "second": 2, "third": 3, "last": 3}
_SPEAKS_OF_LYING = re.compile(rf"\b(?:{_UNTRUE}|lied)\b", re.IGNORECASE)
_ALL_TRUE = re.compile(
    r"\b(?:no lies?|none (?:is|are) (?:a lie|lies)|lie: ?none|not lying)\b", re.IGNORECASE
)
_SAID_TO_BE_TRUE = re.compile(r"[(\[](?:true|(?:the )?truth)[)\]]$", re.IGNORECASE)
_PAUSE = re.compile(r"(?:[,;./]| and )(?: and)? ?")
_HOW = "Number them 1, 2 and 3, each on a line of its own."


@dataclass(frozen=True, slots=True)
class _Sheet:
    """Three answers as written, and the heading above them."""

    texts: tuple[str, ...]
    spans: tuple[Span, ...]
    heading: str
    is_numbered: bool


def read_answers(page: Page, hearings: tuple[Hearing, ...], is_alone: bool) -> list[Answer]:
    """`is_alone` says that no route is wanted, so that a list is most likely answers."""
    answers: dict[str, Answer] = {}
    for _ in range(len(hearings) + 1):
        sheet = next(
            (s for s in _sheets(page) if _is_answers(page, s, bool(hearings), is_alone)), None
        )
        if not sheet:
            break
        if not hearings:
            raise UnreadableError("This holds answers, but no questions are waiting for yours.")
        hearing = _hearing(page, sheet, hearings)
        if hearing.who in answers:
            page.doubts.append(f"This answers {hearing.who} twice.")
        answers[hearing.who] = Answer(_reply(page, sheet, hearing))
    return _with_the_lie(page, list(answers.values()), hearings) if answers else []


def _sheets(page: Page) -> Iterator[_Sheet]:
    entries = [entry for entry in entries_of(page) if entry.words(page) or entry.is_listed]
    for index, entry in enumerate(entries):
        run, spans, heading = entries[index : index + 4 * QUESTIONS], [], ""
        if not entry.is_listed and (found := _HEADING.match(page.text(entry.span))):
            head, rest = entry.cut_at(entry.span.start + found.end())
            run, spans, heading = [rest] * bool(rest.words(page)) + run[1:], [head.span], found[0]
        if not run:
            continue
        for groups in (_numbered(page, run), _on_one_line(page, run[0]), _on_lines(page, run)):
            if len(groups) == QUESTIONS:
                texts = tuple(" ".join(each.words(page) for each in group) for group in groups)
                spans += [each.span for group in groups for each in group]
                yield _Sheet(texts, tuple(spans), heading, bool(run[0].number))
                break


def _numbered(page: Page, run: list[Entry]) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    for entry in run:
        if entry.number == len(groups) + 1:
            groups.append([entry])
        elif not groups or entry.number:
            break
        elif (
            len(groups) < QUESTIONS
            or _awaits(page, groups[-1][-1])
            or continues(page, groups[-1][-1], entry)
        ):
            groups[-1].append(entry)
        else:
            break
    return groups


def _on_one_line(page: Page, entry: Entry) -> list[list[Entry]]:
    pauses = _PAUSE.finditer(page.text(entry.span).rstrip(". "))
    starts = [entry.span.start + pause.end() for pause in islice(pauses, QUESTIONS)]
    edges = pairwise([entry.span.start, *starts, entry.span.end])
    spans = [Span(entry.span.row, start, end) for start, end in edges]
    return [] if entry.is_listed else [[Entry(span, span.start)] for span in spans]


def _on_lines(page: Page, run: list[Entry]) -> list[list[Entry]]:
    groups: list[list[Entry]] = []
    for entry in run:
        if groups and _awaits(page, groups[-1][-1]):
            groups[-1].append(entry)
        elif entry.number or len(groups) == QUESTIONS:
            break
        else:
            groups.append([entry])
    return groups


def _awaits(page: Page, entry: Entry) -> bool:
    """Whether it only repeats the question."""
    words = entry.words(page)
    return not words or words.endswith(("?", "plan to stop today."))


def _is_answers(page: Page, sheet: _Sheet, are_owed: bool, is_alone: bool) -> bool:
    """The less they are expected, the more of them must be a plain yes or no."""
    plain = [bool(_plain_answer(text.rpartition("?")[2])) for text in sheet.texts]
    is_marked = sheet.is_numbered or bool(sheet.heading)
    if not are_owed or not is_marked:
        return (is_marked or plain[0]) and sum(plain) >= (1 if are_owed and is_alone else 2)
    if any(plain) or is_alone:
        return True
    return bool(sheet.heading) and any(
        each.strangers for text in sheet.texts for each in page.scan(text)
    )


def _plain_answer(text: str) -> str:
    said = keys_of(text) + " "
    return next((answer for answer, opening in _OPENS_WITH.items() if opening.match(said)), "")


def _hearing(page: Page, sheet: _Sheet, hearings: tuple[Hearing, ...]) -> Hearing:
    mentions = page.cast.mentions(re.sub(r"['’]s\b", "", sheet.heading))
    named = {name for each in mentions for name in each.names} - {page.knowledge.me.name}
    asking = [hearing for hearing in hearings if hearing.who in named]
    if len(hearings) == 1 and not (named and not asking):
        return hearings[0]
    if len(asking) != 1:
        askers = " or ".join(f"“Answers to {hearing.who}:”" for hearing in hearings)
        raise UnreadableError(f"It is unclear whose questions these answer. Begin with {askers}.")
    return asking[0]


def _reply(page: Page, sheet: _Sheet, hearing: Hearing) -> Reply:
    if len(hearing.questions) != QUESTIONS:
        raise UnreadableError(f"{hearing.who}’s questions are answered on the forum.")
    answers, lies = [], []
    for number, (text, question) in enumerate(zip(sheet.texts, hearing.questions, strict=True), 1):
        words = _without_the_question(page, text, question)
        if which := _NUMBERED.search(words):
            lies.append(_number(which))
            words = (words[: which.start()] + words[which.end() :]).strip()
        if marked := _MARKED.search(words):
            lies.append(number)
            words = words[: marked.start()].strip()
        words = _SAID_TO_BE_TRUE.sub("", words).strip()
        answers.append(_answer(page, words, question, number))
    if not sheet.is_numbered and any(q.kind is Asking.FREE for q in hearing.questions):
        page.doubts.append("The answers are not numbered, so it is unclear where each one ends.")
    for span in sheet.spans:
        page.rub_out(span)
    if len(set(lies)) > 1:
        raise UnreadableError("More than one answer is marked as a lie, and only one may be.")
    return Reply(hearing.target, hearing.who, tuple(answers), lies[0] if lies else None)


def _without_the_question(page: Page, text: str, question: Question) -> str:
    asked = wording(page.knowledge.setting, question)
    if text.casefold().startswith(asked.casefold()):
        text = text[len(asked) :]
    elif "?" in text[:-1]:
        head, _, rest = text.partition("?")
        is_echo = question.kind is not Asking.FREE or keys_of(head) == keys_of(asked.rstrip("?"))
        text = rest if is_echo and not _plain_answer(head) else text
    return text.strip(" :*_-–—")


def _answer(page: Page, words: str, question: Question, number: int) -> str:
    sentences = page.scan(words)
    if any(map(uses_stuff, sentences[1:])) or sum(len(each.spots) for each in sentences[1:]) > 1:
        page.doubts.append(f"Answer {number} may run on into an order.")
    if question.kind is Asking.FREE:
        if _SPEAKS_OF_LYING.search(words) or "(" in words or "[" in words:
            page.doubts.append(f"Answer {number} may hold an aside, and all of it would be public.")
        return words
    answer, said = _plain_answer(words), "".join(each.plainly for each in sentences)
    if question.kind is Asking.STOP:
        squares = {square for each in sentences for spot in each.spots for square in spot.squares}
        if len(squares) == 1 and not signs.NEGATION.search(said):
            answer = squares.pop()
        elif answer != NOWHERE or squares:
            raise UnreadableError(
                f"Answer {number}, {quoted(words)}, must be one square, or “nowhere”. {_HOW}"
            )
    elif answer in ("", NOWHERE):
        raise UnreadableError(
            f"Answer {number}, {quoted(words)}, must be “yes”, “no” or “unknown”. {_HOW}"
        )
    is_torn = answer in (YES, NO) and set(_ANY_YES_OR_NO.findall(said)) - {answer}
    if (
        is_torn
        or words.endswith("?")
        or any(s.search(said) for s in (signs.CONDITION, signs.CORRECTION) if answer != UNKNOWN)
    ):
        page.doubts.append(f"Answer {number}, {quoted(words)}, is not plain.")
    if len(words.split()) > 3:
        page.ignored.append(words)
    return answer


def _with_the_lie(page: Page, answers: list[Answer], hearings: tuple[Hearing, ...]) -> list[Answer]:
    """Only a lie in free text needs to be told: the rules know the truth of the rest."""
    replies = [answer.reply for answer in answers]
    for span in [span for row in page.rows for span in page.written(row)]:
        text = _ALL_TRUE.sub(lambda found: " " * len(found[0]), page.text(span))
        which = _NUMBERED.search(text)
        if which and len(replies) == 1 and replies[0].lie in (None, _number(which)):
            replies[0] = replace(replies[0], lie=_number(which))
            page.rub_out(Span(span.row, span.start + which.start(), span.start + which.end()))
        elif _SPEAKS_OF_LYING.search(text):
            page.doubts.append(f"It is unclear which answer {quoted(text)} calls a lie.")
    asked = {hearing.who: hearing.questions for hearing in hearings}
    return [
        Answer(
            reply
            if reply.lie and asked[reply.to][reply.lie - 1].kind is Asking.FREE
            else replace(reply, lie=None)
        )
        for reply in replies
    ]


def _number(which: re.Match[str]) -> int:
    word = (which[1] or which[2]).lower()
    return _ORDINALS.get(word) or int(word)
