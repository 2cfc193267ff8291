"""The battle screen, and the replay screen that shares its board and panels.

input/      turns clicks into actions, by asking the view what is legal
board/      turns a view into sprites, and sprites into pixels
animation/  turns events into clips, and plays them in order
info/       widgets that describe a view
panels/     the bars, tray and side column round the board
"""

from game.rules.feature import load_features
from game.ui.battle.replay import ReplayScreen
from game.ui.battle.screen import BattleScreen

__all__ = ["BattleScreen", "ReplayScreen"]

load_features("ui")
