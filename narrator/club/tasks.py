from celery import shared_task

from narrator.club import backups


@shared_task
def back_up_daily() -> None:
    backups.keep_daily()
