"""Counters, badges, markers and effects: what the window draws over the board."""
