"""How the elite looks ahead: it plays the turn out on guesses at what it cannot see."""
