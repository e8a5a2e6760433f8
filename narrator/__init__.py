"""The site, its accounts and desk, and the `narrator` command."""
