"""The players' rules page, whose diagrams and examples are worked out by the rules themselves."""
