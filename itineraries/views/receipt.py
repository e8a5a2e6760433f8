"""A released address. An order's receipt is on the itinerary page."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect


def receipt(request: HttpRequest, slug: str, number: int) -> HttpResponse:
    return redirect("itinerary", slug, number)
