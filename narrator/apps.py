import logging

from django.apps import AppConfig

from narrator.cautions import cautions

logger = logging.getLogger("narrator")


class NarratorConfig(AppConfig):
    name = "narrator"

    def ready(self) -> None:
        # Here and not in __init__, so that `narrator resolve` need not load Celery.
        from narrator.celery import app

        app.set_default()
        for caution in cautions():
            logger.warning(caution)
