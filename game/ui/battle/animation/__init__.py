"""Animation: each event becomes clips, and a queue plays them in order."""
