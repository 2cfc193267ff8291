"""The ways to win."""
