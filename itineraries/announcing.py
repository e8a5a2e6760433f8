"""The notices that a day's moves give rise to. The caller holds the game's lock.

A notice goes to everyone only when its cause is public, and otherwise to those who know its cause.
"""

from datetime import datetime

from django.urls import reverse

from island.models import Character, Day, Notice
from island.rules.ledger import Outcome
from island.sliding import game_time
from itineraries.models import Interrogation, Prompt

Kind, About = Notice.Kind, Notice.About

MOST_CALLS_TO_REVIEW = 10  # from one asker on one day


def results(day: Day, outcome: Outcome, now: datetime, *, again: bool) -> None:
    text = f"Day {day.number}’s {'corrected ' if again else ''}results are out."
    day.notices.create(game=day.game, kind=Kind.RESULTS, text=text, made_at=now)
    for hearing in outcome.world.hearings:
        target = day.game.characters.get(name=hearing.target)
        _ask(day, target, About.ANSWERS, f"{hearing.who} is interrogating you.", now)


def verdicts(day: Day, outcome: Outcome, now: datetime) -> None:
    fields = {"game": day.game, "kind": Kind.VERDICT, "made_at": now}
    if any(event.public for event in outcome.events):
        text = f"Day {day.number} has closed, and the bulletin has more to tell."
        day.notices.create(text="The game is over." if outcome.world.champion else text, **fields)
        return
    told = {name for event in outcome.events for name in event.audience}
    for character in day.game.characters.filter(name__in=told):
        text = f"Day {day.number} has closed, and your results have more to tell."
        day.notices.create(character=character, text=text, **fields)


def choice(prompt: Prompt, now: datetime) -> None:
    text = "You have come to a fork in the road." if prompt.fork else "You are tailing in a circle."
    for character in prompt.asked.all():
        _ask(prompt.day, character, About.CHOICE, text, now)
        if character.forum_player:
            to_desk(prompt.day, f"{character}, who plays by forum, has a choice to make.", now)


def choice_moved(prompt: Prompt, now: datetime) -> None:
    text = f"Your choice is now due {game_time(prompt.day.game, prompt.due_at)}."
    for character in prompt.asked.all():
        _ask(prompt.day, character, About.CHOICE, text, now)


def proposal(prompt: Prompt, lead: Character, now: datetime) -> None:
    for character in prompt.asked.exclude(pk=lead.pk):
        _ask(prompt.day, character, About.CHOICE, f"{lead} proposes a route for your circle.", now)


def questions_waiting(day: Day, asker: Character, now: datetime) -> None:
    """Withdrawing questions and asking again must not flood the narrators with mail."""
    text = f"{asker}’s questions need your review."
    if day.notices.filter(kind=Kind.DESK, text=text).count() < MOST_CALLS_TO_REVIEW:
        to_desk(day, text, now)


def questions_returned(filed: Interrogation, now: datetime) -> None:
    text = f"The narrators sent your questions back: {filed.feedback}"
    _ask(filed.day, filed.character, About.QUESTIONS, text, now)


def answers_returned(filed: Interrogation, feedback: str, now: datetime) -> None:
    text = f"The narrators sent your answers to {filed.character} back: {feedback}"
    _ask(filed.day, filed.target, About.ANSWERS, text, now)


def review_wanted(day: Day, now: datetime) -> None:
    """Once, however often the day is resolved again."""
    if day.wants_review and not day.notices.filter(about=About.REVIEW, withdrawn=False).exists():
        to_desk(day, f"Day {day.number} is ready for your review.", now, About.REVIEW)


def to_desk(day: Day, text: str, now: datetime, about: str = "") -> None:
    link = reverse("admin:island_day_change", args=[day.pk])
    day.notices.create(
        game=day.game, kind=Kind.DESK, about=about, text=text, link=link, made_at=now
    )


def withdraw(day: Day) -> None:
    """Take back all that was said of a day's results."""
    day.notices.exclude(kind=Kind.FORK).update(withdrawn=True)


def withdraw_choices(day: Day) -> None:
    """For those whose fork or circle has gone from the day."""
    asked = Character.objects.filter(prompts__day=day)
    day.notices.filter(about=About.CHOICE).exclude(character__in=asked).update(withdrawn=True)


def withdraw_return(day: Day, name: str, feedback: str) -> None:
    """The narrators did not mean to send back this character's questions or answers."""
    own = day.notices.filter(kind=Kind.QUESTIONS, character__name=name)
    own.filter(text__endswith=f"back: {feedback}").update(withdrawn=True)


def _ask(day: Day, character: Character, about: Notice.About, text: str, now: datetime) -> None:
    if not character.computer:
        day.notices.create(
            game=day.game,
            kind=Kind.FORK if about is About.CHOICE else Kind.QUESTIONS,
            character=character,
            about=about,
            text=text,
            link=reverse(about.value, args=[day.game.slug, day.number]),
            made_at=now,
        )
