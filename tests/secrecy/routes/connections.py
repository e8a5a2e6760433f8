"""Choosing how to be reached, and what Discord and phones ask for."""

from django.urls import reverse

POSTS = [{"do": "token", "name": "Mine"}, {"do": "discord"}, {"do": "thread", "game": "islet"}]

ROUTES = {
    "connections": lambda game: [(reverse("connections"), POSTS)],
    "link-connections": lambda game: [(reverse("link-connections", args=[game.slug]), POSTS)],
    "discord": lambda game: [(reverse("discord"), [{"type": 1}])],
    "manifest": lambda game: [(reverse("manifest"), [])],
    "app-icon": lambda game: [(reverse("app-icon", args=[192]), [])],
    "service-worker": lambda game: [(reverse("service-worker"), [])],
}
