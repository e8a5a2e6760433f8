from django.urls import path

from itineraries.views.accusation import accusation
from itineraries.views.choices import choice
from itineraries.views.home import home
from itineraries.views.itinerary import itinerary
from itineraries.views.reading import reading

urlpatterns = [
    path("", home, name="game"),
    path("days/<int:number>/itinerary/", itinerary, name="itinerary"),
    path("days/<int:number>/reading/", reading, name="reading"),
    path("days/<int:number>/choice/", choice, name="choice"),
    path("days/<int:number>/accusation/", accusation, name="accusation"),
]
