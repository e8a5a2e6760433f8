"""The pages on which players decide."""
