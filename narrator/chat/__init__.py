"""What a bot says to a player, and what it makes of their replies, on any service."""
