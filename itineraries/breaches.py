"""Spotting questions that may be of the three forbidden kinds. A narrator decides."""

import re

from island.rules.inputs import Question

_FORBIDDEN = {
    "May ask whether they did it.": (
        r"\b(murder\w*|kill\w*|guilty|innocent|culprit|d(o|id|one) it|behind (it|this))\b"
    ),
    "May ask about an alibi.": (
        r"\b(alibi\w*|your secret|where were you|what were you doing|that night|at the time)\b"
    ),
    "May ask what they learnt at a place.": (
        r"\b(whose clue|(what|which|who|whom)\b.*"
        r"\b(find|found|learn\w*|discover\w*|see|saw|clue\w*|clear\w*))\b"
    ),
}


def likely_breach(question: Question) -> str | None:
    hits = (flag for flag, words in _FORBIDDEN.items() if re.search(words, question.text, re.I))
    return next(hits, None)
