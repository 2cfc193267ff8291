"""How the screens name and picture an objective."""

from PIL import Image

from game.board.board import Objective
from game.content.sides import Side
from game.painting.sprites import sprite
from game.text.names import spaced
from game.ui.screens.page import capital


def objective_name(objective: Objective) -> str:
    return capital(spaced(objective.name))


def flag(objective: Objective, controller: Side | None = None) -> Image.Image:
    return sprite(f"flag_{controller or 'neutral'}" + ("_primary" if objective.primary else ""))
