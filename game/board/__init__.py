"""The geometry of a battle: places, terrain, the links between places, and sight. Everything here is immutable."""
