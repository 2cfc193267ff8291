"""What each side may know of a game, and the questions that it can put to the rules."""
