"""Play over a network: hosting, joining, and what the screens of a game gain when the opponent is elsewhere."""
