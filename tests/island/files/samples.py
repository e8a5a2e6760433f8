"""The worked example in docs/game-file.md, and a scenario that is still to be dealt."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[3] / "docs" / "game-file.md").read_text(encoding="utf-8")
GAME, OUTPUT = re.findall(r"```(?:yaml|json)\n(.*?)```", PAGE, re.DOTALL)

SCENARIO = """\
format: 1
scenario:
  map: |
    bb..s
    bb..s
  start: A1
  raft: A2
  lived_in: 1
  places:
    - {at: E1, name: The Swan, text: "{someone} was here."}
    - {at: E2, name: Zoë’s Café}
  secrets:
    - {id: pack, at: [C1, D1], reveal: anyone}
  cast:
    - {name: Ana, alibi: "You were at {place}."}
    - {name: Zoë}
    - {name: Cy}
"""


def edited(text, old, new):
    assert old in text
    return text.replace(old, new, 1)
