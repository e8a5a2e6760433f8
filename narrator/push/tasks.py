from celery import shared_task

from narrator.delivery import sending
from narrator.push.transport import PushTransport

SENDING = 7.0  # seconds


@shared_task
def sweep() -> None:
    sending.run_for(sending.send(PushTransport()), SENDING)
