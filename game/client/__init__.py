"""A host's clients: seats, the computer players that use them, and replays. None can reach the game's state."""
