"""Asking about forks and joint routes, and taking the answers (S5, S7, T5, K4)."""

import json
from collections.abc import Sequence
from datetime import datetime

from django.core import serializers
from django.db.models import Exists, F, OuterRef, QuerySet
from pydantic import TypeAdapter

from island import store
from island.casting import Account
from island.files.day_schema import ForkSpec, JointSpec
from island.locking import RefusedError, locked_day
from island.models import Character, Day
from island.rules.actions import route_text
from island.rules.day import Pending
from island.rules.events import Event, Kind, seen_by
from island.rules.inputs import CARRY_ON
from island.rules.knowledge import mark_old_clues
from island.rules.prompts import CirclePrompt, ForkPrompt
from island.rules.refusals import Part
from itineraries import announcing, disclosure
from itineraries.deciding import Sender, check_room, check_rules, check_sender, record
from itineraries.models import JointVote, Prompt
from itineraries.readings import plan_choice, plan_text, stray_route
from itineraries.results import Code

_QUESTION: TypeAdapter[ForkPrompt | CirclePrompt] = TypeAdapter(ForkPrompt | CirclePrompt)
_STORY = TypeAdapter(tuple[Event, ...])


def question_of(prompt: Prompt) -> ForkPrompt | CirclePrompt:
    return _QUESTION.validate_python(prompt.question)


def story_of(prompt: Prompt) -> tuple[Event, ...]:
    return mark_old_clues(store.scenario_of(prompt.day.game), _STORY.validate_python(prompt.story))


def open_prompt(character: Character) -> Prompt | None:
    return character.prompts.filter(answered_at=None).select_related("day").first()


def ask(day: Day, pending: Pending, now: datetime) -> None:
    """Make the day's open prompts match what the engine waits for. The caller holds the lock."""
    due_at = max(day.forks_due, day.game.calendar.warned_from(now))
    current = []
    for question in pending.prompts:
        if isinstance(question, ForkPrompt):
            names, fork = [question.who], question.fork
            so_far = [e for e in seen_by(pending.events, question.who) if e.at or e.step]
        else:
            names, fork, so_far = list(question.circle), "", []
        fields = {
            "fork": fork,
            "question": _QUESTION.dump_python(question, mode="json"),
            "story": _STORY.dump_python(tuple(so_far), mode="json", exclude_defaults=True),
        }
        prompt, is_new = day.prompts.update_or_create(
            key=json.dumps([fork, *names]),
            defaults=fields,
            create_defaults={**fields, "due_at": due_at},
        )
        prompt.asked.set(day.game.characters.filter(name__in=names))
        for person in prompt.asked.filter(computer=False):
            disclosure.to_player(day, person.name, disclosure.ON_ROUTES)
        if is_new:
            announcing.choice(prompt, now)
        current.append(prompt.pk)
    day.prompts.filter(answered_at=None).exclude(pk__in=current).delete()


def unanswered_by_people(character: Character) -> QuerySet[Prompt]:
    """Open prompts, then those that lapsed. A narrator can answer either until results are out."""
    rows = character.prompts.filter(answered_by=None, day__status__in=Day.RESOLVING)
    return rows.order_by(F("answered_at").desc(nulls_first=True))


def forget_outdated(day: Day, events: Sequence[Event]) -> bool:
    """Each answer was legal when given. If the day has changed under one, it is asked for again."""
    refused = {(event.who, event.about) for event in events if event.kind is Kind.REFUSED}
    circles = {e.who: tuple(sorted((e.who, *e.others))) for e in events if e.kind is Kind.CIRCLE}

    def is_outdated(prompt: Prompt) -> bool:
        question = question_of(prompt)
        if isinstance(question, ForkPrompt):
            return (question.who, Part.FORK) in refused
        lead = JointSpec.model_validate(prompt.answer).lead
        return (lead, Part.JOINT) in refused or circles.get(
            lead, question.circle
        ) != question.circle

    outdated = [prompt for prompt in day.prompts.exclude(answered_at=None) if is_outdated(prompt)]
    for prompt in outdated:
        if not prompt.fork:
            day.jointvote_set.filter(character__in=prompt.asked.all()).delete()
        prompt.delete()
    return bool(outdated)


def answered_by_people(day: Day) -> str:
    """In Django's JSON, for `lost_since` and `put_back`."""
    return str(serializers.serialize("json", day.prompts.exclude(answered_by=None)))


def lost_since(day: Day, answered: str) -> str:
    left = set(day.prompts.values_list("pk", flat=True))
    lost = [row for row in json.loads(answered) if row["pk"] not in left]
    return json.dumps(lost) if lost else ""


def put_back(day: Day, lost: str) -> None:
    """Unless they have answered again. One that still does not fit is forgotten again."""
    for each in serializers.deserialize("json", lost or "[]", ignorenonexistent=True):
        assert isinstance(each.object, Prompt)
        same = day.prompts.filter(key=each.object.key)
        same.filter(answered_by=None).delete()
        if not same.exists():
            each.save()


def answer_fork(prompt: Prompt, sender: Sender, choice: str, route: str = "") -> None:
    """A legal answer is final, since it may uncover more of the day."""
    with locked_day(prompt.day):
        question = _still_open(prompt, sender)
        assert isinstance(question, ForkPrompt)
        footing = sender.knowledge().footing
        plan = plan_choice(question, footing, choice, route)
        check_rules(plan.refusal or stray_route(question, footing, choice, route))
        route = route_text(plan.route[1:]) if plan.legs[1:] else ""
        answer = ForkSpec(who=question.who, fork=question.fork, choice=choice, route=route)
        _close(prompt, answer, sender.at, sender.user)


def propose_route(prompt: Prompt, sender: Sender, route: str) -> None:
    """Members propose only routes that they would lead: another's limits are that one's secret."""
    with locked_day(prompt.day):
        _still_open(prompt, sender)
        plan = plan_text(route, sender.knowledge().footing)
        check_rules(plan.refusal)
        lead = sender.character
        is_first = not prompt.day.jointvote_set.filter(lead=lead.name).exists()
        _vote(prompt, sender, lead.name, route_text(plan.route))
        if is_first and not prompt.answered_at:  # so that nobody can flood the others with mail
            announcing.proposal(prompt, lead, sender.at)


def agree_to_route(prompt: Prompt, sender: Sender, lead: str, route: str) -> None:
    with locked_day(prompt.day):
        _still_open(prompt, sender)
        if (lead, route) not in proposals(prompt):
            raise RefusedError(
                "That route is no longer on offer. Here are the ones that are.", Code.OVERTAKEN
            )
        _vote(prompt, sender, lead, route)


def refuse_to_join(prompt: Prompt, sender: Sender) -> None:
    with locked_day(prompt.day):
        _still_open(prompt, sender)
        _close(prompt, JointSpec(lead=sender.character.name, agreed=False), sender.at, sender.user)


def proposals(prompt: Prompt) -> dict[tuple[str, str], list[str]]:
    """Each lead and route that somebody backs now, with its backers."""
    votes = prompt.day.jointvote_set.filter(character__in=prompt.asked.all())
    later = prompt.day.jointvote_set.filter(
        character=OuterRef("character"), sequence__gt=OuterRef("sequence")
    )
    rows = votes.exclude(Exists(later)).values_list("character__name", "lead", "route")
    backing: dict[tuple[str, str], list[str]] = {}
    for name, lead, route in sorted(rows):
        backing.setdefault((lead, route), []).append(name)
    return backing


def lapse(prompt: Prompt, now: datetime) -> None:
    """Silence is carrying on, or failing to agree. The caller holds the lock."""
    who = question_of(prompt).who
    if prompt.fork:
        _close(prompt, ForkSpec(who=who, fork=prompt.fork, choice=CARRY_ON), now, None)
    else:
        _close(prompt, JointSpec(lead=who, agreed=False), now, None)


def _still_open(prompt: Prompt, sender: Sender) -> ForkPrompt | CirclePrompt:
    asked = unanswered_by_people(sender.character).filter(pk=prompt.pk)
    fresh = (asked if sender.by_narrator else asked.filter(answered_at=None)).first()
    if fresh is None:
        raise RefusedError("This has already been decided.", Code.OVERTAKEN)
    check_sender(sender, fresh.due_at, "this choice")
    return question_of(fresh)


def close_if_agreed(prompt: Prompt, at: datetime, user: Account | None) -> None:
    """Computer players go along with whatever the people in their circle agree on."""
    people = set(prompt.asked.filter(computer=False).values_list("name", flat=True))
    for (lead, route), backers in proposals(prompt).items():
        if people <= set(backers):
            _close(prompt, JointSpec(lead=lead, route=route), at, user)
            return


def _vote(prompt: Prompt, sender: Sender, lead: str, route: str) -> None:
    own = prompt.day.jointvote_set.filter(character=sender.character)
    check_room(own, sender, "votes in this circle")
    record(JointVote, prompt.day, sender, lead=lead, route=route)
    close_if_agreed(prompt, sender.at, sender.user)


def _close(
    prompt: Prompt, answer: ForkSpec | JointSpec, at: datetime, user: Account | None
) -> None:
    prompt.answer, prompt.answered_at, prompt.answered_by = answer.plain(), at, user
    prompt.save(update_fields=["answer", "answered_at", "answered_by"])
    Day.objects.filter(pk=prompt.day_id).update(status=Day.Status.CLOSED)  # to be resolved again
