from django.urls import include, path

from itineraries.views import home, interrogation, itinerary, joining
from itineraries.views.accusation import accusation
from itineraries.views.choices import choice
from itineraries.views.notebook import notebook_page
from itineraries.views.powers import powers
from itineraries.views.reading import reading
from itineraries.views.receipt import receipt

of_a_day = [
    path("itinerary/", itinerary.itinerary, name="itinerary"),
    path("receipt/", receipt, name="receipt"),
    path("draft/", itinerary.draft, name="draft"),
    path("reading/", reading, name="reading"),
    path("questions/", interrogation.questions, name="questions"),
    path("powers/", powers, name="powers"),
    path("answers/", interrogation.answers, name="answers"),
    path("choice/", choice, name="choice"),
    path("accusation/", accusation, name="accusation"),
    path("carry-on/", home.carry_on, name="carry-on"),
]

urlpatterns = [
    path("", home.home, name="game"),
    path("join/", joining.join, name="join"),
    path("team/", joining.team, name="team"),
    path("notebook/", notebook_page, name="notebook"),
    path("days/<int:number>/", include(of_a_day)),
]
