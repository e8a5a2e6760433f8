from django.urls import reverse

ROUTES = {"logo": lambda game: [(reverse("logo"), [])]}
