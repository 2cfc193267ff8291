"""Many games between two players, and what they show.

Contest ──play──▶ a Report for each part of each game ──summarise──▶ figures
"""

from game.arena.contest import Contest, play_contest
from game.arena.report import GameReport
from game.arena.summary import summarise

__all__ = ["Contest", "GameReport", "play_contest", "summarise"]
