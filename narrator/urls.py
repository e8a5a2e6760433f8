from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from narrator import connections
from narrator.accounts.confirming import confirm, send_link
from narrator.accounts.invitations import invitation
from narrator.accounts.links import sign_in_link
from narrator.accounts.personal import link_account, personal_link
from narrator.accounts.views import account
from narrator.api.root import api, nothing_there
from narrator.discord.views import interactions
from narrator.health import healthz
from narrator.practice import practice
from narrator.push import views as app

handler400 = "narrator.limits.bad_request"

urlpatterns = [
    path("", include("narrator.front.urls")),
    path("", include("narrator.club.urls")),
    path("", include("island.urls")),
    path("games/<slug:slug>/", include("itineraries.urls")),
    path("games/<slug:slug>/", include("theatre.urls")),
    path("games/<slug:slug>/", include("theatre.finale.urls")),
    path("", include("narrator.delivery.urls")),
    path("parlour/", include("parlour.urls")),
    path("practice/", practice, name="practice"),
    path("link/<str:code>/", sign_in_link, name="sign-in-link"),
    path("play/", personal_link, name="personal-link"),
    path("games/<slug:slug>/link/account/", link_account, name="link-account"),
    path("accounts/", account, name="account"),
    path("accounts/email/send-link/", send_link, name="account-send-link"),
    # In front of allauth's own, at the same address.
    re_path(r"^accounts/confirm-email/(?P<key>[-:\w]+)/$", confirm, name="account_confirm_email"),
    path("accounts/", include("allauth.account.urls")),
    path("accounts/", include("narrator.sso.urls")),
    path("invitation/<str:code>/", invitation, name="invitation"),
    path("connections/", connections.of_an_account, name="connections"),
    path("games/<slug:slug>/connections/", connections.of_a_guest, name="link-connections"),
    path("discord/", interactions, name="discord"),
    path("manifest.webmanifest", app.manifest, name="manifest"),
    re_path(r"^icon-(?P<size>192|512)\.png$", app.icon, name="app-icon"),
    path("worker.js", app.service_worker, name="service-worker"),
    path("api/v1/", RedirectView.as_view(pattern_name="api:openapi-view"), name="api-home"),
    path("api/v1/", api.urls),
    re_path("^api/", nothing_there, name="api-missing"),
    path("desk/", admin.site.urls),
    path("admin/", RedirectView.as_view(pattern_name="admin:index"), name="admin-redirect"),
    path("healthz", healthz, name="healthz"),
]
