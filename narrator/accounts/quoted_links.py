"""A forum's reply quotes the message that it answers, personal link and all."""

import re

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from island.links import CODE_LENGTH
from itineraries.arrival import Handler


def strike_out_codes(get_response: Handler) -> Handler:
    """From every form but the link's own, so that no order, post or pasted message stores one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and request.path != (page := reverse("personal-link")):
            quoted = re.compile(rf"{re.escape(page)}#[0-9a-f]{{{CODE_LENGTH}}}")
            posted = request.POST.copy()
            for name, values in request.POST.lists():
                posted.setlist(name, [quoted.sub(page, value) for value in values])
            if posted != request.POST:
                request.POST = posted  # type: ignore[assignment]
        return get_response(request)

    return middleware
