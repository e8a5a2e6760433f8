from django.apps import AppConfig


class PushConfig(AppConfig):
    name = "narrator.push"

    def ready(self) -> None:
        from island.links import ended  # only once the models are loaded
        from narrator.push.devices import forget_guest

        ended.connect(forget_guest)
