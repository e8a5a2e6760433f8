from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from island.rulebook.examples import examples
from island.rulebook.figures import figures


def rules(request: HttpRequest) -> HttpResponse:
    return render(request, "island/rules.html", {"figures": figures(), "examples": examples()})
