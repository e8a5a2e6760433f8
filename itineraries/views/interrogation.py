"""Putting questions, and answering them."""

from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from island.pages import PlayerVisit, player_page
from island.rules.decisions import Answer, Ask, Withdraw
from island.rules.questions import wording
from island.rules.scenario import Item
from island.rules.targets import legal_targets
from itineraries import interrogations, testimony
from itineraries.forms.questions import AnswersForm, QuestionsForm
from itineraries.models import Review
from itineraries.views.deciding import attempt, send


@player_page
def questions(visit: PlayerVisit, number: int) -> HttpResponse:
    request, me, day = visit.request, visit.knowledge, visit.day(number)
    filed = interrogations.interrogation_by(visit.character, number)
    asked = interrogations.questions_of(filed) if filed else ()
    withdrawing = "withdraw" in request.POST
    button = forms.Form(visit.posted if withdrawing else None)
    form = QuestionsForm(
        me.setting,
        None if withdrawing else visit.posted,
        asked=asked,
        target=filed.target.name if filed else "",
    )
    if attempt(button, None, lambda: send(visit, number, Withdraw())):
        sticks = me.setting.rules.item[Item.STICKS].called
        messages.success(request, f"Your questions are withdrawn, and you keep your {sticks}.")
        return redirect(request.path)
    if attempt(
        form,
        None,
        lambda: send(visit, number, Ask(form.cleaned_data["target"], tuple(form.questions()))),
    ):
        return redirect(request.path)

    targets = (
        legal_targets(me, Item.STICKS) if day.phase == "open" and not me.me.written_out else []
    )
    if filed and filed.review == Review.RETURNED and day.phase == "resolving":
        targets = [filed.target.name]
    form.offer("target", targets)
    return visit.render(
        "itineraries/questions.html",
        status=422 if form.errors or button.errors else 200,
        day=day,
        form=form,
        button=button,
        targets=targets,
        computers=[
            each.name for each in visit.game.characters.filter(computer=True, name__in=targets)
        ],
        has_sticks=me.has(Item.STICKS),
        filed=filed,
        asked=[wording(me.setting, question) for question in asked],
    )


@player_page
def answers(visit: PlayerVisit, number: int) -> HttpResponse:
    request, me, day = visit.request, visit.knowledge, visit.day_out(number)

    def give(form: AnswersForm) -> None:
        send(visit, number, Answer(form.reply()))

    sheets: list[dict[str, Any]] = []
    for index, hearing in enumerate(me.hearings if day.phase == "published" else ()):
        given = testimony.testimony_for(visit.character, number, hearing.who)
        said = testimony.as_said(hearing, given)
        data = visit.posted if request.POST.get("asker") == hearing.who else None
        form = AnswersForm(me.setting, hearing, data, said=said, prefix=f"q{index}")
        if attempt(form, None, partial(give, form)):
            return redirect(request.path)
        sheets.append({"asker": hearing.who, "lies": hearing.lies, "form": form, "given": given})
    status = 422 if visit.posted else 200
    return visit.render("itineraries/answers.html", status, day=day, sheets=sheets)
