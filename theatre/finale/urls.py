from django.urls import path

from theatre.finale import views

urlpatterns = [
    path("finale/", views.finale, name="finale"),
    path("cut/", views.cut, name="cut"),
    path("cut/<int:number>/", views.cut, name="cut-day"),
    path("fair-play/", views.fair_play, name="fair-play"),
    path("game.json", views.download, name="game-file"),
]
