"""What a map maker works with: Tiled projects, pictures of maps, generated maps, and trying a map out.

The menu imports this package, so each part is imported from its own module.
"""


class WorkshopError(Exception):
    """Something that was asked for cannot be made. The message is for the user."""
