from django.contrib import admin
from django.urls import include, path, re_path
from django.views.generic import RedirectView

from narrator.accounts.confirming import confirm, send_link
from narrator.accounts.links import sign_in_link
from narrator.accounts.personal import link_account, personal_link
from narrator.accounts.views import account
from narrator.health import healthz
from narrator.practice import practice

handler400 = "narrator.limits.bad_request"

urlpatterns = [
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
    path("accounts/", include("allauth.urls")),
    path("desk/", admin.site.urls),
    path("admin/", RedirectView.as_view(pattern_name="admin:index"), name="admin-redirect"),
    path("healthz", healthz, name="healthz"),
]
