"""The island's rules, as pure functions on frozen values: no Django, clock, I/O or global dice.

`day.resolve` plays a day's travel and night, and `accusations.settle` hears its accusations.
Rulings are cited by their numbers in docs/rules.md.
"""

# Stored with every result. Raise it when a change could give the same inputs another outcome.
ENGINE_VERSION = 1
