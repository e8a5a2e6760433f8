import sys
from argparse import Namespace

from django.conf import settings

from narrator import embedded
from narrator.celery import app


def run(arguments: Namespace) -> int:
    embedded.load_django()
    if not settings.REDIS_URL:
        print("Set REDIS_URL first. Without it, `narrator serve` runs the jobs.", file=sys.stderr)
        return 2
    app.start([arguments.command, *arguments.rest])
    return 0
