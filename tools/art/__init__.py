"""Bakes every picture in assets/ and maps/tiles/. Run `python -m tools.art`; it needs the `art` extra."""
