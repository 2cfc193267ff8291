"""Reads a map's own units, cards, catalogue and ready-made armies from the TOML file that its `content` names."""
