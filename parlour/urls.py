from django.urls import path

from parlour.views import lobby, polling, table

app_name = "parlour"
urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("computers/", lobby.computers, name="computers"),
    path("league/", lobby.league, name="league"),
    path("rules/", lobby.rules, name="rules"),
    path("tables/<slug:code>/", table.page, name="table"),
    path("tables/<slug:code>/poll/", polling.poll, name="poll"),
    path("tables/<slug:code>/here/", table.here, name="here"),
    path("tables/<slug:code>/seat/", table.seat, name="seat"),
    path("tables/<slug:code>/move/", table.move, name="move"),
    path("tables/<slug:code>/why/", table.why, name="why"),
    path("tables/<slug:code>/record/", table.record, name="record"),
]
