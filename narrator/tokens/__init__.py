"""The tokens that open the API."""
