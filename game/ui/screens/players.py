"""What the screens call whoever plays a side."""

from game.text import has_text, say


def player_name(who: str) -> str:
    """Somebody's own bot goes by the name that it was given."""
    return say(f"ui.players.{who}.name") if has_text(f"ui.players.{who}.name") else who
