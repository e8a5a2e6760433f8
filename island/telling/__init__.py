"""Events put into words, for pages and for `narrator resolve`. Nothing here needs Django.

Each function takes the public setting and the events that its reader may see, and nothing else.
"""
