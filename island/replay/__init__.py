"""A day with nothing hidden, step by step. Nothing here needs Django.

A moment is a number: 0 is dawn, then come the steps, and the last is the night.
"""
