"""The page for a fork or a circle of tails. It looks the same to all who are not being asked."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from island import charts
from island.pages import PlayerVisit, player_page
from island.planning import planner_data
from island.rules.prompts import CirclePrompt, ForkPrompt
from island.telling.story import tell_story
from itineraries import prompts
from itineraries.forms import ForkForm, RouteForm
from itineraries.models import Prompt
from itineraries.views.deciding import decide


@player_page
def choice(visit: PlayerVisit, number: int) -> HttpResponse:
    day, posted = visit.day(number), visit.request.POST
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
    status = 409 if posted else 200
    return visit.render("itineraries/nothing_asked.html", status, day=day, posted=posted)


def _fork(visit: PlayerVisit, prompt: Prompt, question: ForkPrompt) -> HttpResponse:
    form = ForkForm(question, visit.view.setting, visit.request.POST or None)
    if decide(
        visit,
        form,
        None,
        lambda sender: prompts.answer_fork(
            prompt, sender, form["choice"].data, form.cleaned_data["route"]
        ),
    ):
        messages.success(visit.request, "Your choice is in.")
        return redirect(visit.game)
    story, onward = prompts.story_of(prompt), question.onward(visit.knowledge.footing)
    return visit.render(
        "itineraries/fork.html",
        status=422 if form.errors else 200,
        form=form,
        question=question,
        due_at=prompt.due_at,
        steps=max(visit.knowledge.footing.dusk - question.clock, 0),
        beats=tell_story(visit.view.setting, visit.character.name, story),
        map=charts.story_map(visit.view, story),
        planner=onward and planner_data(visit.knowledge, onward),
    )


def _circle(visit: PlayerVisit, prompt: Prompt, question: CirclePrompt) -> HttpResponse:
    posted = visit.request.POST
    form = RouteForm(posted if "route" in posted else None)
    button = forms.Form(posted if posted and not form.is_bound else None)
    if form.is_bound:
        done = decide(
            visit,
            form,
            "route",
            lambda by: prompts.propose_route(prompt, by, form.cleaned_data["route"]),
        )
    elif "lead" in posted:
        lead, route = posted.get("lead", ""), posted.get("agreed_route", "")
        done = decide(
            visit, button, None, lambda by: prompts.agree_to_route(prompt, by, lead, route)
        )
    else:
        done = "refuse" in posted and decide(
            visit, button, None, lambda by: prompts.refuse_to_join(prompt, by)
        )
    if done:
        messages.success(visit.request, "Your choice is in.")
        return redirect(visit.request.path if prompt.answered_at is None else visit.game)
    return visit.render(
        "itineraries/circle.html",
        status=422 if posted else 200,
        form=form,
        button=button,
        others=[name for name in question.circle if name != visit.character.name],
        due_at=prompt.due_at,
        proposals=[(*proposal, backers) for proposal, backers in prompts.proposals(prompt).items()],
        map=charts.morning_map(visit.view),
        planner=planner_data(visit.knowledge, {"": visit.knowledge.footing}),
    )
