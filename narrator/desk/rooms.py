"""The parts of the desk that each give a game some `PAGES`, `tabs` for them, and `jobs`.

`jobs` is given all of a narrator's games, and makes no query for any one of them.
"""

from narrator.desk import (
    connections,
    deliveries,
    discourse,
    finale,
    incoming,
    links,
    outgoing,
    outlets,
    stage,
)

ROOMS = (incoming, outgoing, links, stage, deliveries, outlets, connections, discourse, finale)
