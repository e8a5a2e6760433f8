from django.urls import path

from island.archive import games
from narrator.front import views

urlpatterns = [
    path("", views.front_page, name="games"),
    path("games/", games, name="all-games"),
    path("archive/", views.archive, name="archive"),
    path("record/", views.own_record, name="own-record"),
    path("players/<path:username>/", views.record, name="record"),
    path("games/<slug:slug>/prediction/", views.prediction, name="prediction"),
]
