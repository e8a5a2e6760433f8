from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect

from island.pages import Visit
from itineraries.arrival import arrived_at
from itineraries.views.deciding import attempt
from theatre import awards
from theatre.forms import BallotForm
from theatre.readers import Reader
from theatre.views.door import theatre_page


@theatre_page
def ballot(visit: Visit, reader: Reader) -> HttpResponse:
    game, user, now = visit.game, reader.user, arrived_at(visit.request)
    poll = awards.poll_of(game)
    if poll is None:
        raise Http404
    form = BallotForm(visit.posted)
    if attempt(form, None, lambda: awards.vote(game, user, form.cleaned_data["names"], now)):
        messages.success(visit.request, f"Your vote for {form.cleaned_data['names']} is in.")
        return redirect("ballot", game.slug)
    return visit.render(
        "theatre/ballot.html",
        reader=reader,
        poll=poll,
        tally=awards.tally(poll),
        form=form,
        refusal=awards.why_not_vote(poll, user, now),
        own=awards.own_parts(game, user) if user else (),
        chosen=cast.names if user and (cast := awards.ballot_of(poll, user)) else None,
    )
