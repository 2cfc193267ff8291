"""The one door out: what each side may know of a game."""
