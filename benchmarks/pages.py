"""A player's main pages against an empty signed-in one, on day 6 of a standard game.

Each is fetched in turn through Django's whole stack, without a network, on SQLite, with warm caches
and five open scenes. The empty page is the site's frame, with its count of unread messages. The
bare one only looks up who is asking.
"""

import argparse
import statistics
import time
from typing import TYPE_CHECKING

from benchmarks.scratch import scratch_site, verdict

if TYPE_CHECKING:
    from django.test import Client

DAYS_PLAYED = 5
MOST_TIMES = 6


def prepare() -> tuple["Client", dict[str, str]]:
    from django.http import HttpResponse
    from django.shortcuts import render
    from django.test import Client
    from django.urls import path, reverse
    from django.utils import timezone

    from benchmarks.games import new_game, seat_people
    from itineraries.hurry import bring_on_results
    from narrator import urls
    from theatre.cues import Cue
    from theatre.staging import stage

    urls.urlpatterns.insert(0, path("empty/", lambda request: render(request, "base.html")))
    urls.urlpatterns.insert(0, path("bare/", lambda request: HttpResponse(str(request.user))))
    game = new_game("pages")
    game.characters.update(whim="pages")
    while not game.days.filter(number=DAYS_PLAYED, status="published").exists():
        bring_on_results(game)
    seat = next(seat for seat in seat_people(game) if not seat.character.written_out)
    for number in range(DAYS_PLAYED):
        cue = Cue("", f"Scene {number}", "Play it out.", (seat.character.name,))
        stage(game, cue, None, None, timezone.now())
    client = Client(headers={"host": "localhost"})
    client.force_login(seat.user)
    pages = {
        "bare": "/bare/",
        "empty": "/empty/",
        "today": reverse("game", args=[game.slug]),
        "itinerary": reverse("itinerary", args=[game.slug, DAYS_PLAYED + 1]),
        "results": reverse("results", args=[game.slug, DAYS_PLAYED]),
        "bulletin": reverse("bulletin", args=[game.slug, DAYS_PLAYED]),
        "dossier": reverse("dossier", args=[game.slug]),
        "notebook": reverse("notebook", args=[game.slug]),
    }
    assert client.post(pages["itinerary"], {"route": "investigate, wait"}).status_code == 302
    return client, pages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    rounds = parser.parse_args().rounds
    with scratch_site():
        client, pages = prepare()
        times: dict[str, list[float]] = {name: [] for name in pages}
        for _ in range(rounds):
            for name, url in pages.items():
                began = time.perf_counter()
                assert client.get(url).status_code == 200
                times[name].append((time.perf_counter() - began) * 1000)
    medians = {name: statistics.median(each) for name, each in times.items()}
    for name, median in medians.items():
        print(f"{name:10} median {median:5.1f} ms, {median / medians['empty']:.1f} times")
    met = max(medians.values()) <= MOST_TIMES * medians["empty"]
    print(verdict(met, f"at most {MOST_TIMES} times the empty page"))


if __name__ == "__main__":
    main()
