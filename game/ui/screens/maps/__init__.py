"""The screens for maps that do not come with the game: generated ones, and the player's own."""
