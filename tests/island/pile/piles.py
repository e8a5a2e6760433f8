from datetime import datetime
from zoneinfo import ZoneInfo

from island.pile import split_pile

NOW = datetime(2027, 2, 3, 18, 0, tzinfo=ZoneInfo("America/New_York"))  # a Wednesday
NAMES = {
    "Walt": "Walt",
    "walt77": "Walt",
    "w@example.org": "Walt",
    "Ben": "Ben",
    "henry_g": "Ben",
    "Cy": "Cy",
    "Moth Queen": "Cy",
}


def split(text, now=NOW, names=NAMES):
    return split_pile(text, names, now, ours=["Narrator", "gm@example.org"])


def words(text):
    """Whose each message is and what it says, with a "?" for a doubt."""
    return [(f"{each.who or ''}{'?' if each.doubt else ''}", each.text) for each in split(text)]
