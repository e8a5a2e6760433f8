"""What brings people back: the front page, the archive, and each player's record."""
