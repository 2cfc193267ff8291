"""What could be done in a position, each with its worth and its reason. The levels choose among these."""
