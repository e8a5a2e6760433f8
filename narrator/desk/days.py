"""Reviewing a day, ruling on it and publishing it."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from island import store
from island.files.day_schema import RulingSpec
from island.locking import RefusedError
from island.models import Day
from itineraries import review
from narrator.desk import board, forum, hearings
from narrator.desk.briefing import briefing
from narrator.desk.forms import RulingForm
from narrator.desk.scoped import ScopedAdmin, by_game


@admin.register(Day)
class DayAdmin(ScopedAdmin[Day]):
    narrators_path = "game__narrators"
    list_display = ("__str__", "status", "orders_due", "results_due", "failures")
    list_filter = ["status", by_game("game")]
    task_pages = {"board": board.board, "forum": forum.day_posts, "picture": forum.bulletin_picture}

    def change_view(
        self, request: HttpRequest, object_id: str, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        day = self.get_object(request, unquote(object_id))
        if day is None:
            raise Http404
        ruling = "rule" in request.POST
        form = RulingForm(store.setting_of(day.game).suspects, request.POST if ruling else None)
        try:
            if form.is_valid():
                review.make_ruling(
                    day, RulingSpec(**form.cleaned_data), request.user, timezone.now()
                )
                messages.success(request, "The ruling is on the record.")
                return redirect(request.path)
            if "judge" in request.POST:
                messages.success(request, hearings.judge(day, request.POST))
                return redirect(request.path)
            if request.method == "POST" and not ruling:
                self._approve(request, day)
                return redirect(request.path)
        except RefusedError as error:
            messages.error(request, str(error))
        context = {"title": str(day), "opts": self.opts, "day": day, "form": form, **briefing(day)}
        context |= hearings.review_lists(day, request.POST)
        with timezone.override(day.game.zone):
            return render(request, "desk/day.html", self.admin_site.each_context(request) | context)

    def _approve(self, request: HttpRequest, day: Day) -> None:
        at_once = "publish" in request.POST
        review.approve(day, request.POST.get("revision", ""), timezone.now(), at_once=at_once)
        day.refresh_from_db()
        done = "is published" if day.status in Day.OUT else "is approved, and will go out on time"
        self.log_change(request, day, f"Day {day.number} {done}.")
        messages.success(request, f"Day {day.number} {done}.")
