"""The one error of network play."""


class NetworkError(Exception):
    """A game cannot be hosted or joined. The message is for the player."""
