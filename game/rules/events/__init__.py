"""What happened, as data. Places are in notation, and each event carries enough to animate it and to word it."""
