"""The site on a phone: its place on the home screen, and web push."""
