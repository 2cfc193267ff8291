"""Rules that come with what a map has."""
