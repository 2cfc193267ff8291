"""Action cards (R3)."""
