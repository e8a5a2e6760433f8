from django.urls import path

from narrator.delivery import feeds, guests, views

urlpatterns = [
    path("inbox/", views.inbox, name="inbox"),
    path("inbox/preferences/", views.preferences, name="mail-preferences"),
    path("unsubscribe/<str:token>/", views.unsubscribe, name="unsubscribe"),
    path("games/<slug:slug>/inbox/", guests.inbox, name="link-inbox"),
    path("games/<slug:slug>/link/", guests.your_link, name="your-link"),
    path("games/<slug:slug>/link/confirm/<str:token>/", guests.confirm, name="link-confirm"),
    path("games/<slug:slug>/deadlines.ics", feeds.deadlines, name="deadlines-feed"),
    path("games/<slug:slug>/bulletins.atom", feeds.bulletins, name="bulletins-feed"),
]
