from django.urls import path

from island.archive import games

urlpatterns = [
    path("", games, name="games"),
]
