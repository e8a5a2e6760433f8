"""The outbox: the inbox, transports, reminders and feeds."""
