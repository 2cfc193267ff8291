"""Rewrites any Tiled map as the one normalised XML form that pytmx reads rightly.

In that form the canvas is fixed, tile data is CSV, tilesets are inline, templates and class defaults are merged in,
offsets are applied, and every property is text under a prefixed name. It is built afresh from values that have been
checked, so nothing unexpected in a file reaches pytmx.
"""
