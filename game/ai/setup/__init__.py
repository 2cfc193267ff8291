"""What the computer does before the first turn."""
