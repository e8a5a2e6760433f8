from django.urls import path

from island import views
from island.rulebook.views import game_rules, rules
from island.terrains import terrain

urlpatterns = [
    path("rules/", rules, name="rules"),
    path("maps/<slug:fingerprint>.svg", terrain, name="terrain"),
    path("games/<slug:slug>/cast/", views.cast, name="cast"),
    path("games/<slug:slug>/rules/", game_rules, name="game-rules"),
    path("games/<slug:slug>/dossier/", views.dossier, name="dossier"),
    path("games/<slug:slug>/days/<int:number>/bulletin/", views.bulletin, name="bulletin"),
    path(
        "games/<slug:slug>/days/<int:number>/bulletin.png",
        views.bulletin_picture,
        name="bulletin-picture",
    ),
    path("games/<slug:slug>/days/<int:number>/results/", views.results, name="results"),
]
