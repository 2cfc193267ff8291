"""Gives a drawing its meaning. Whatever is wrong is logged and left out, so that one pass finds every fault."""
