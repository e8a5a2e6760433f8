from celery import shared_task

from narrator.delivery import sending
from narrator.discord.transport import DiscordTransport

SENDING = 7.0  # seconds


@shared_task
def sweep() -> None:
    sending.run_for(sending.send(DiscordTransport()), SENDING)
