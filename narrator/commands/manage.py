import os
import sys
from argparse import Namespace

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def run(arguments: Namespace) -> int:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "narrator.settings")
    try:
        execute_from_command_line(["narrator manage", *arguments.rest])
    except (ImproperlyConfigured, OperationalError) as error:
        if "--traceback" in arguments.rest:
            raise
        sys.exit(str(error).strip())
    return 0
