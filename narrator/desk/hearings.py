"""The part of a day's page where narrators review questions and answers."""

from typing import Any

from django.http import QueryDict
from django.utils import timezone

from island import store
from island.locking import RefusedError
from island.models import Character, Day
from island.rules.events import Kind
from island.rules.questions import wording
from island.telling.story import tell_story
from island.viewing import view_of
from itineraries import interrogations, testimony
from itineraries.breaches import likely_breach
from itineraries.cycle import resolve_again
from itineraries.forms.questions import AnswersForm
from itineraries.models import Review


def review_lists(day: Day, posted: QueryDict) -> dict[str, Any]:
    setting = store.setting_of(day.game)
    filed = day.interrogations.exclude(review=Review.WITHDRAWN).select_related(
        "character", "target"
    )
    listed = [
        (each, [(wording(setting, q), likely_breach(q)) for q in interrogations.questions_of(each)])
        for each in filed
        if day.status in Day.UNDER_WAY
    ]
    return {
        "interrogations": listed,
        "judged": [row for row in listed if row[0].review != Review.WAITING],
        "answer_sheets": _answer_sheets(day, posted),
    }


def judge(day: Day, posted: QueryDict) -> str:
    """Act on one of the page's review forms, and say what was done."""
    asker, seen, verdict = posted.get("asker", ""), posted.get("seen", ""), posted["judge"]
    feedback = posted.get("feedback", "").strip()
    if verdict in ("return-questions", "return-answers") and not feedback:
        raise RefusedError("Give the player a reason for sending it back.")
    if verdict == "return-answers":
        testimony.send_back(day, asker, seen, feedback)
        return f"Sent back the answers to {asker}: {feedback}"
    if verdict == "approve-answers":
        forms = [sheet["form"] for sheet in _answer_sheets(day, posted) if sheet["form"].is_valid()]
        if not forms:
            raise RefusedError("Those answers are incomplete, or no longer wanted.")
        testimony.answer_as_narrator(day, forms[0].reply(), seen, timezone.now())
        return f"Approved the answers to {asker}: {' / '.join(forms[0].reply().answers)}"
    returning = verdict == "return-questions"
    interrogations.judge_questions(day, asker, seen, feedback if returning else None)
    resolve_again(day, timezone.now())
    return (
        f"Sent back {asker}’s questions: {feedback}"
        if returning
        else f"Approved {asker}’s questions."
    )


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
        sheets.append(
            {"hearing": hearing, "given": given, "form": form, "history": _history(target, day)}
        )
    return sheets


def _history(target: Character, day: Day) -> list[str]:
    """What the target has truly done. The questions came at this day's dawn."""
    view = view_of(day.game, target)
    assert view.knowledge
    dossier = view.knowledge.dossier
    lines = [
        f"Guilty: {dossier.guilty}"
        if view.knowledge.guilty
        else f"Innocent. Their clue is at {dossier.clue}."
    ]
    for each in view.days_out:
        beats = tell_story(view.setting, target.name, each.events)
        told = " ".join(beat.headline for beat in beats if beat.kind is not Kind.WAITED)
        lines.append(
            f"Day {each.number}{' (after the questions)' * (each.number == day.number)}: {told}"
        )
    return lines
