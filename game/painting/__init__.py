"""Pictures of the board and its pieces, put together from the baked art with Pillow alone."""
