"""The battle screen, and the replay screen that shares its board and panels.

deciding/   what a click means: no drawing, and no rules of its own
board/      a view and a half-made decision as stamps, and stamps as pixels
animation/  events as short films
panels/     the widgets round the board
"""

from game.ui.battle.replay import ReplayScreen
from game.ui.battle.screen import BattleScreen

__all__ = ["BattleScreen", "ReplayScreen"]
