"""Accounts. Signing up and in is allauth's work; `is_staff` lets an account narrate."""
