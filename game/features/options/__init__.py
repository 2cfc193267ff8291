"""The optional rules, which are switched on by name."""
