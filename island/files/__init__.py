"""Scenario and game files, as docs/game-file.md describes them. Nothing here needs Django.

The site stores scenarios and inputs in these same shapes, so it and `narrator resolve` reach the
engine by one road.
"""
