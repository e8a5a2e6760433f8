from django.urls import path

from narrator import urls
from narrator.demo import views
from narrator.front.views import front_page

urlpatterns = [
    path("", views.welcome, name="demo"),
    path("demo/be/<slug:role>/", views.be, name="demo-be"),
    path("demo/deadline/", views.deadline, name="demo-deadline"),
    path("demo/restart/", views.restart, name="demo-restart"),
    path("demo/parlour/", views.parlour, name="demo-parlour"),
    path("demo/replay/", views.replay, name="demo-replay"),
    *urls.urlpatterns,
    # The welcome has its usual address. As the last of that name, this is where links lead.
    path("demo/front-page/", front_page, name="games"),
]
