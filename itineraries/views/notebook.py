from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect

from island import charts, notebook
from island.locking import RefusedError, locked_game
from island.pages import PlayerVisit, player_page
from island.telling import deductions
from itineraries.forms.base import DecisionForm, TypedField
from itineraries.views.deciding import attempt, sender_of

LONGEST_NOTE = 5000
MOST_NOTES = 200


class NoteForm(DecisionForm):
    note = TypedField(
        label="Add a note", max_length=LONGEST_NOTE, widget=forms.Textarea({"rows": 3})
    )


@player_page
def notebook_page(visit: PlayerVisit) -> HttpResponse:
    request, view, me, notes = visit.request, visit.view, visit.knowledge, visit.character.notes
    striking = request.POST.get("strike", "")
    form = NoteForm(None if striking else visit.posted)
    if striking.isalnum():
        notes.filter(key=striking).delete()
    if striking or attempt(form, "note", lambda: _add_note(visit, form.cleaned_data["note"])):
        return redirect(f"{request.path}#notes")
    return visit.render(
        "itineraries/notebook.html",
        status=422 if form.errors else 200,
        cleared=notebook.cleared(view, me),
        evidence=notebook.evidence(view, me),
        false_accusers=deductions.false_accusers(me),
        case=deductions.tell_case(me),
        hearsay=notebook.hearsay(view),
        testimonies=list(deductions.testimonies(me)),
        searched=notebook.searched(view, me),
        unsearched=notebook.unsearched(me),
        nights=notebook.nights(view).items(),
        notes=notes.select_related("author"),
        form=form,
        map=charts.morning_map(view),
    )


def _add_note(visit: PlayerVisit, text: str) -> None:
    notes, sender = visit.character.notes, sender_of(visit)
    with locked_game(visit.game):
        if notes.values_list("text", flat=True).first() == text:  # a double click
            return
        if notes.count() >= MOST_NOTES:
            raise RefusedError(f"The notebook holds {MOST_NOTES} notes. Delete one to add another.")
        assert sender.user
        notes.create(text=text, author=sender.user, made_at=sender.at)
