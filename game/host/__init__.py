"""The owner of a game's truth: its state, its seed, undo, and what each seat is told."""
