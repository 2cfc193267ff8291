"""Drawing the board. Only `renderer` touches OpenGL; the rest works out which sprites go where."""
