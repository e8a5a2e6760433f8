"""A bot on a Discourse forum, which keeps one private thread with each player."""
