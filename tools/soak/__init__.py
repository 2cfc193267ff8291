"""Plays seeded random games, checks what must always hold, and counts how often each rule came into play."""
