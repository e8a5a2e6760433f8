from django.apps import AppConfig


class TheatreConfig(AppConfig):
    name = "theatre"

    def ready(self) -> None:
        from island.casting import vetting  # only once the models are loaded
        from itineraries.pacing import resumed
        from theatre.staging import move_deadlines
        from theatre.victims import check_not_victim

        vetting.connect(check_not_victim)
        resumed.connect(move_deadlines)
