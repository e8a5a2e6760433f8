"""The site's Discord application: slash commands, buttons and direct messages."""
