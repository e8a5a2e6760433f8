from django.apps import AppConfig


class DiscourseConfig(AppConfig):
    name = "narrator.discourse"

    def ready(self) -> None:
        from island.links import ended  # only once the models are loaded
        from narrator.discourse.threads import forget_guest

        ended.connect(forget_guest)
