"""The page for a fork or a circle of tails. It looks the same to all who are not being asked."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse

from island import charts
from island.pages import PlayerVisit, player_page
from island.planning import at_a_fork, planner_data
from island.rules.decisions import Agree, Choose, Decline, Propose
from island.rules.prompts import CirclePrompt, ForkPrompt
from island.telling.story import tell_story
from itineraries import prompts
from itineraries.courses import camp_of
from itineraries.forms.routes import ForkForm, RouteForm
from itineraries.models import Prompt
from itineraries.views.deciding import attempt, course_ahead, onward, send


@player_page
def choice(visit: PlayerVisit, number: int) -> HttpResponse:
    day, posted = visit.day(number), visit.posted
    prompt = prompts.open_prompt(visit.character)
    if (
        prompt
        and prompt.day.number == number
        and (not posted or posted.get("fork", "") == prompt.fork)
    ):
        question = prompts.question_of(prompt)
        if isinstance(question, ForkPrompt):
            return _fork(visit, prompt, question)
        return _circle(visit, prompt, question)
    status, course = 409 if posted else 200, course_ahead(visit, number)
    return visit.render(
        "itineraries/nothing_asked.html", status, day=day, posted=posted, course=course
    )


def _fork(visit: PlayerVisit, prompt: Prompt, question: ForkPrompt) -> HttpResponse:
    form, footing = ForkForm(question, visit.view.setting, visit.posted), visit.knowledge.footing

    def answer() -> None:
        chosen = Choose(prompt.fork, form.cleaned_data["choice"], form.cleaned_data["route"])
        send(visit, prompt.day.number, chosen, form, prompt.due_at)

    if attempt(form, None, answer):
        return _done(visit, prompt)
    story, starts = prompts.story_of(prompt), question.onward(footing)
    return visit.render(
        "itineraries/fork.html",
        status=422 if form.errors else 200,
        form=form,
        course=course_ahead(visit, prompt.day.number),
        due_at=prompt.due_at,
        steps=max(footing.dusk - question.clock, 0),
        beats=tell_story(visit.view.setting, visit.character.name, story),
        map=charts.story_map(visit.view, story),
        planner=starts and planner_data(at_a_fork(visit.knowledge, story), starts),
    )


def _circle(visit: PlayerVisit, prompt: Prompt, question: CirclePrompt) -> HttpResponse:
    posted, number, me = visit.request.POST, prompt.day.number, visit.knowledge
    form = RouteForm(posted if "route" in posted else None)
    button = forms.Form(posted if "lead" in posted or "refuse" in posted else None)

    def propose() -> None:
        send(visit, number, Propose(form.cleaned_data["route"]), form, prompt.due_at)

    def press() -> None:
        agreed = Agree(posted.get("lead", ""), posted.get("agreed_route", ""))
        send(visit, number, Decline() if "refuse" in posted else agreed)

    if attempt(form, "route", propose) or attempt(button, None, press):
        return _done(visit, prompt)
    return visit.render(
        "itineraries/circle.html",
        status=422 if posted else 200,
        form=form,
        button=button,
        course=course_ahead(visit, number),
        others=[name for name in question.circle if name != visit.character.name],
        due_at=prompt.due_at,
        proposals=[
            (*proposal, backers, camp := camp_of(me, *proposal), camp and me.is_safe(camp))
            for proposal, backers in prompts.proposals(prompt).items()
        ],
        map=charts.morning_map(visit.view),
        planner=planner_data(me, {"": me.footing}),
    )


def _done(visit: PlayerVisit, prompt: Prompt) -> HttpResponse:
    is_open = Prompt.objects.filter(pk=prompt.pk, answered_at=None).exists()
    if not visit.game.is_practice:
        waits = "You back that route. It is walked only if the rest of your circle do too."
        messages.success(visit.request, waits if is_open else "Your choice is in.")
    usual = visit.request.path if is_open else visit.game.get_absolute_url()
    return onward(visit, prompt.day.number, usual)
