"""How the computer sizes up a position. Every level shares it, and none of it chooses an action."""
