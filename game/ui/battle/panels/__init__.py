"""The bars, tray and side column round the board. Each reads a screen's state, and its buttons call the screen."""
