"""The computer players: a view in, an action out."""
