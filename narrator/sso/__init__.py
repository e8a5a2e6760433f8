"""Signing in through Discord, OpenID Connect or Discourse, on allauth's social accounts."""
