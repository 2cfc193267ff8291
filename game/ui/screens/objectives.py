"""How the screens name and picture an objective."""

from collections.abc import Iterable

from PIL import Image

from game.board.board import Objective
from game.content.sides import Side
from game.painting.sprites import sprite
from game.text import capital
from game.text.names import name_of


def objective_name(objective: Objective) -> str:
    return capital(name_of("objectives", objective.name))


def by_worth(objectives: Iterable[Objective]) -> list[Objective]:
    """Those that score every turn, then those that score at the end, then the rest."""
    return sorted(objectives, key=lambda objective: (-objective.points, -objective.final_points, -objective.command))


def flag(objective: Objective, controller: Side | None = None) -> Image.Image:
    return sprite(f"flag_{controller or 'neutral'}" + ("_primary" if objective.primary else ""))
