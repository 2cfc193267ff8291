"""The event language: its grammar, the looking up of names, and the checks on a map's events as a whole."""
