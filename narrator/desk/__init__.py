"""The narrators' desk: Django's admin, scoped to the games that one narrates."""
