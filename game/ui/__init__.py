"""The window and its screens. Importing this much needs no OpenGL."""

from game.ui.launching import NoWindow, launch

__all__ = ["NoWindow", "launch"]
