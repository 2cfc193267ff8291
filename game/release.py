"""Which release of the game this is."""

from functools import cache


@cache
def release() -> str:
    """Return the version in pyproject.toml. Raise that whenever a rule or the network protocol changes."""
    from importlib.metadata import version  # It is slow to import, and the menu does not need it.

    return version("rattenkrieg")
