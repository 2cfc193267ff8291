"""What goes wrong with saved files."""


class SaveError(Exception):
    """A file cannot be saved or loaded. The message names it and gives the cause."""
