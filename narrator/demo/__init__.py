"""`narrator demo`. Only its own settings load this package, so a real site has no shortcuts."""
