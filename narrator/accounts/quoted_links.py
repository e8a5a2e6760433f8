"""A forum's reply quotes the message that it answers, personal link and all."""

import re

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from island.links import CODE_LENGTH
from itineraries.arrival import Handler
from narrator.limits import rewrite_posted


def strike_out_codes(get_response: Handler) -> Handler:
    """From every form but the link's own, so that no order, post or pasted message stores one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and request.path != (page := reverse("personal-link")):
            quoted = re.compile(rf"{re.escape(page)}#[0-9a-f]{{{CODE_LENGTH}}}")
            rewrite_posted(request, lambda value: quoted.sub(page, value))
        return get_response(request)

    return middleware
