"""Names, flags and sentences for objectives, a battle's terms and its players, shared by all screens."""

from collections import Counter
from collections.abc import Iterable

from PIL import Image

from game.board.board import Objective
from game.content.sides import Side
from game.painting.sprites import sprite
from game.text import capital, has_text, say
from game.text.names import listed, name_of


def objective_name(objective: Objective) -> str:
    return capital(name_of("objectives", objective.name))


def by_worth(objectives: Iterable[Objective]) -> list[Objective]:
    """Return first the objectives that score every turn, then those that score at the end, then the rest."""
    return sorted(objectives, key=lambda objective: (-objective.points, -objective.final_points, -objective.command))


def flag(objective: Objective, controller: Side | None = None) -> Image.Image:
    return sprite(flag_sprite(objective, controller))


def flag_sprite(objective: Objective, controller: Side | None) -> str:
    return f"flag_{controller or 'neutral'}" + ("_primary" if objective.primary else "")


def first_flag(objective: Objective) -> Image.Image:
    """Return an objective's flag as it is when the battle begins."""
    return flag(objective, Side(objective.held_by) if objective.held_by else None)


def counted(names: Iterable[str]) -> str:
    """Return a list of names in words, with a count for each that is repeated."""
    return listed(say("options.terms.counted", name=name, count=count) for name, count in Counter(names).items())


def player_name(who: str) -> str:
    """Return what to call a player. Somebody's own bot goes by the name that it was given."""
    return say(f"ui.players.{who}.name") if has_text(f"ui.players.{who}.name") else who
