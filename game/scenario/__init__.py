"""A map, compiled: what the Tiled reader produces and what a game starts from."""
