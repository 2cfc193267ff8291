"""The widgets round the board."""
