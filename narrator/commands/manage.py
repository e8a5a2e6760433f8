import os
from argparse import Namespace

from django.core.management import execute_from_command_line


def run(arguments: Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "narrator.settings")
    execute_from_command_line(["narrator manage", *arguments.rest])
    return 0
