"""Whether a scenario is fit for a real game, however it is dealt. Nothing here needs Django."""

from island.checking.checker import check, check_document
from island.checking.findings import Finding, Level, errors

__all__ = ["Finding", "Level", "check", "check_document", "errors"]
