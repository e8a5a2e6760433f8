"""The island's rules. Given the same frozen values, they always give the same result.

They use the standard library alone, and never read the time, a file or the global dice.
`day.resolve` plays a day's travel and night, and `accusations.settle` hears its accusations.
Rulings are cited by their numbers in docs/rules.md.
"""

# Stored with every result. Raise it when a change could give the same inputs another outcome.
ENGINE_VERSION = 2
