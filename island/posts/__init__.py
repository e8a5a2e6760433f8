"""Posts for a forum. Each is built once, as blocks of plain words, and rendered in any format.

Nothing here needs Django. Each builder takes only what its reader may know.
"""
