"""Frozen components: the only truth about a game. Copies of a world share them."""
