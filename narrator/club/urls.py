from django.urls import path

from narrator.club import host, leaving
from narrator.club.logo import logo

urlpatterns = [
    path("logo", logo, name="logo"),
    path("host/", host.site, name="host"),
    path("host/people/", host.people, name="host-people"),
    path("host/people/<int:pk>/", host.person, name="host-person"),
    path("host/invitations/", host.invite, name="host-invitations"),
    path("accounts/data/", leaving.own_data, name="own-data"),
    path("accounts/data/download/", leaving.download, name="own-data-file"),
    path("accounts/delete/", leaving.delete_account, name="delete-account"),
    path("games/<slug:slug>/link/data/", leaving.download_by_link, name="link-data"),
]
