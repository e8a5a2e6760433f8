"""The JSON API. Its shapes are its own, and are built from what their reader knows."""
