"""What the pages that take a decision share."""

import logging
from collections.abc import Callable

from django import forms
from django.db import OperationalError

from island.locking import RefusedError
from island.pages import PlayerVisit
from itineraries.arrival import arrived_at
from itineraries.deciding import Sender

logger = logging.getLogger(__name__)


def decide(
    visit: PlayerVisit, form: forms.Form, field: str | None, write: Callable[[Sender], object]
) -> bool:
    """Make the write if the form is valid. If it fails, the form says why and keeps its text."""
    if not form.is_valid():
        return False
    try:
        write(Sender(visit.character, visit.request.user, arrived_at(visit.request)))
    except RefusedError as error:
        form.add_error(field, str(error))
    except OperationalError:
        logger.exception("A decision could not be stored")
        form.add_error(
            field, "The site is busy, and this has not been saved. Please send it again."
        )
    return not form.errors
