"""Twin games that differ only in their secrets must look the same to whoever should not know them.

The viewers are a visitor, a redshirt, an innocent, a tailed player on a personal link, a player who
is written out, one who was replaced, and another game's narrator. `in_play`, `scheming` and
`afterwards` have the twins. A route that is missing from `routes`, or is only ever refused, fails.
"""
