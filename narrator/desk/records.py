"""Lists for looking things up."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from island.models import Character, Clue, LogLine, Ruling, Stuff
from island.sliding import game_time
from itineraries.deciding import D
from itineraries.models import Accusation, Itinerary
from narrator.desk import players
from narrator.desk.scoped import ScopedAdmin, by_game


@admin.register(Character)
class CharacterAdmin(ScopedAdmin[Character]):
    narrators_path = "game__narrators"
    ids_are_public = True
    list_display = ("name", "game", "position", "item", "computer", "written_out")
    list_filter = [by_game("game")]

    def change_view(
        self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        return self.open(players.player, request, object_id)


@admin.register(LogLine)
class LogAdmin(ScopedAdmin[LogLine]):
    narrators_path = "game__narrators"
    list_display = fields = ("when", "who", "game", "what", "why")
    list_filter = [by_game("game")]


@admin.register(Stuff)
class StuffAdmin(ScopedAdmin[Stuff]):
    narrators_path = "character__game__narrators"
    list_display = fields = ("character", "item", "count")
    list_filter = [by_game("character__game")]


@admin.register(Clue)
class ClueAdmin(ScopedAdmin[Clue]):
    narrators_path = "clears__game__narrators"
    list_display = ("clears", "at")
    fields = ("clears", "at", "text", "holders")
    list_filter = [by_game("clears__game")]


@admin.register(Ruling)
class RulingAdmin(ScopedAdmin[Ruling]):
    narrators_path = "day__game__narrators"
    list_display = fields = ("day", "character", "kind", "value", "reason", "made_by", "made_at")
    list_filter = [by_game("day__game")]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Ruling]:
        return super().get_queryset(request).filter(withdrawn=False)


class _DecisionAdmin(ScopedAdmin[D]):
    narrators_path = "day__game__narrators"
    readonly_fields = ("received",)

    @admin.display(ordering="received_at")
    def received(self, row: D) -> str:
        return game_time(row.day.game, row.received_at)


@admin.register(Itinerary)
class ItineraryAdmin(_DecisionAdmin[Itinerary]):
    list_display = ("character", "day", "reading", "tail", "received")
    fields = (*list_display, "text", "entered_by")
    list_filter = [by_game("day__game")]


@admin.register(Accusation)
class AccusationAdmin(_DecisionAdmin[Accusation]):
    list_display = fields = ("character", "day", "names", "received", "entered_by")
    list_filter = [by_game("day__game")]
