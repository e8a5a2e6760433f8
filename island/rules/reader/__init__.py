"""Reads a route as a player typed it in a post: for sure, with a doubt, or not at all.

The text passes through these stages, each linear in its length:

    markup, replies     the post -> lines, with struck and quoted text set apart
    scanner, synonyms   a line -> tokens (squares, places, actions, numbers, other words)
    sentences, pieces   which words are steps, and which are remarks or `mentions`
    versions            where one route ends and a second begins
    doubts, remarks     a remark leaves a doubt unless it is `smalltalk` and bears no `signs`
    sequence            so do steps that are out of order or unfinished
    counts              numbering is dropped, and "wait x2" is spelt out
    roles               whether a square is a move, or only says where an action happens
    walk                items -> actions, following the traveller's position

Whether the route is legal is not judged here (M7).
"""

from island.rules.reader.reading import Reading, read_route

__all__ = ["Reading", "read_route"]
