"""A day step by step: with nothing hidden, or in `walk` as one character lived it. No Django.

A moment is a number: 0 is dawn, then come the steps, and the last is the night.
"""
