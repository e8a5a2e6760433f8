"""Django's PostgreSQL backend, made to work alike directly and through a pooler."""
