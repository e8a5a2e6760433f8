"""A forum's reply quotes the message that it answers, personal link and all."""

import re

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from island.links import CODE_LENGTH
from itineraries.arrival import Handler
from narrator.limits import rewrite_posted


def without_codes(text: str) -> str:
    if "#" not in text:
        return text
    page = reverse("personal-link")
    return re.sub(rf"{re.escape(page)}#[0-9a-f]{{{CODE_LENGTH}}}", page, text)


def strike_out_codes(get_response: Handler) -> Handler:
    """From every form but the link's own, so that no order, post or pasted message stores one."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "POST" and request.path != reverse("personal-link"):
            rewrite_posted(request, without_codes)
        return get_response(request)

    return middleware
