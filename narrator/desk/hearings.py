"""The part of a day's page where narrators review questions and answers."""

from typing import Any

from django.http import QueryDict
from django.utils import timezone

from island import store
from island.locking import RefusedError
from island.models import Day
from island.rules.questions import wording
from itineraries import interrogations, testimony
from itineraries.cycle import advance
from itineraries.forms.questions import AnswersForm
from itineraries.models import Review


def review_lists(day: Day, posted: QueryDict) -> dict[str, Any]:
    setting = store.setting_of(day.game)
    filed = day.interrogations.exclude(review=Review.WITHDRAWN).select_related(
        "character", "target"
    )
    return {
        "interrogations": [
            (each, [wording(setting, question) for question in interrogations.questions_of(each)])
            for each in filed
            if day.status in Day.UNDER_WAY
        ],
        "answer_sheets": _answer_sheets(day, posted),
    }


def judge(day: Day, posted: QueryDict) -> str:
    """Act on one of the page's review forms, and say what was done."""
    asker, verdict = posted.get("asker", ""), posted["judge"]
    feedback = posted.get("feedback", "").replace("\0", "").strip()
    if verdict in ("return-questions", "return-answers") and not feedback:
        raise RefusedError("Give the player a reason for sending it back.")
    if verdict == "return-answers":
        testimony.send_back(day, asker, feedback)
        return "The answers are sent back."
    if verdict == "approve-answers":
        forms = [sheet["form"] for sheet in _answer_sheets(day, posted) if sheet["form"].is_valid()]
        if not forms:
            raise RefusedError("Those answers are incomplete, or no longer wanted.")
        testimony.answer_as_narrator(day, forms[0].reply(), timezone.now())
        return "The answers are approved."
    returning = verdict == "return-questions"
    interrogations.judge_questions(
        day, asker, posted.get("seen", ""), feedback if returning else None
    )
    advance(day, timezone.now())  # so that the page comes back with the results as they now are
    return f"The questions are {'sent back' if returning else 'approved'}."


def _answer_sheets(day: Day, posted: QueryDict) -> list[dict[str, Any]]:
    sheets = []
    for index, hearing in enumerate(testimony.hearings_of(day)):
        target = day.game.characters.get(name=hearing.target)
        given = testimony.testimony_for(target, day.number, hearing.who)
        data = posted if posted.get("asker") == hearing.who else None
        form = AnswersForm(
            store.setting_of(day.game),
            hearing,
            data,
            said=testimony.as_said(hearing, given),
            prefix=f"q{index}",
        )
        sheets.append({"hearing": hearing, "given": given, "form": form})
    return sheets
