"""Released names, which are now in `narrator.desk.outlet_actions`."""

from narrator.desk.outlet_actions import *  # noqa: F403
