"""The effects that cards can have."""
