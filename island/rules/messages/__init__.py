"""Reads a player's whole message, and finds the decisions in it. Whether they are legal is not
judged here."""

from island.rules.messages.message import Message, Wanted
from island.rules.messages.reading import LONGEST_MESSAGE, read_message
from island.rules.messages.wording import tell_decision

__all__ = ["LONGEST_MESSAGE", "Message", "Wanted", "read_message", "tell_decision"]
