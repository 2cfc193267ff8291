"""Drawing the board. All but `renderer` and `pointer` only work out what goes where."""
