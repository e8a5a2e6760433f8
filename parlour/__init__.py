"""The live whodunit. It shares accounts and looks with the island, and nothing else.

`rules` is the engine, and a game is one JSON value on its table. `rules.view.view_of` builds what a
seat may see, and `screens`, `notepad` and `bots` take nothing else. `seating`, `playing` and
`presence` make every write, under the table's row lock. The sweep in `tasks` runs timers, computer
players and scheduled starts, whether or not anyone is watching.

A page polls once a second with its version, and gets a 204 if nothing is new. Otherwise it swaps
only the regions that differ, so that open menus stay as they are. Polls never write: a player's
page posts to `here/` every 15 seconds, and the sweep marks the seats that fall silent.

Versions count only public events, and nobody replies sooner for having no choice. A move carries
the version that it was chosen on, and is refused if the turn has changed since.

If the sweep stops for over four seconds, the rest of the gap is left off the game's clock, and each
timer starts afresh. It does so only once, and pauses for later gaps, so that a busy server slows a
game but cannot stop it.
"""
