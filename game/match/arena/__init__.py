"""Many games between two players, and what they show.

Contest ──play──▶ a Report for each part of each game ──summarise──▶ figures
"""

from game.match.arena.contest import Contest, play_contest
from game.match.arena.report import GameReport
from game.match.arena.summary import summarise

__all__ = ["Contest", "GameReport", "play_contest", "summarise"]
