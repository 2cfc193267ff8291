"""Getting about: where a unit can go, by which route, and what happens on the way."""
