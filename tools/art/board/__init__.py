"""The textures and pieces from which game.painting puts a level together."""
