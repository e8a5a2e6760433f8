from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [
    path("logo", RedirectView.as_view(url="/static/narrator/icon.svg"), name="logo"),
]
