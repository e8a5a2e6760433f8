from django.apps import AppConfig


class DiscordConfig(AppConfig):
    name = "narrator.discord"

    def ready(self) -> None:
        from island.links import ended  # only once the models are loaded
        from narrator.discord.links import forget_guest

        ended.connect(forget_guest)
