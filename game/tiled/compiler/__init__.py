"""Compiles a `Drawing` into a scenario. Whatever is wrong is logged and left out, so one pass finds every fault."""
