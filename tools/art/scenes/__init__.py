"""Backdrops and card illustrations."""
