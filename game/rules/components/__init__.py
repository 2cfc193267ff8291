"""The components: frozen dataclasses that hold all of a game's state. Copies of a world share them."""
