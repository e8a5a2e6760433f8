"""Reads a route as a player typed it in a forum post, and never guesses.

The text passes through these stages, each linear in its length:

    markup     the post -> lines, with struck and quoted text set apart
    scanner    a line -> tokens (squares, places, actions, numbers, other words)
    lines      which lines are the route, and which are greeting and signature
    counts     numbering is dropped, and "wait x2" is spelt out
    roles      whether a square is a move, or only says where an action happens
    walk       items -> actions, following the traveller's position

Whether the route is legal is not judged here (M7).
"""

from island.rules.reader.reading import Reading, read_route

__all__ = ["Reading", "read_route"]
