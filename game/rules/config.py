"""What never changes during a battle, and that both sides know."""

from dataclasses import dataclass
from functools import cached_property

from game.board.board import Board
from game.content.library import Library
from game.content.sides import Side
from game.content.units import CombatValues, UnitType
from game.rules.components.units import UNKNOWN
from game.rules.feature import features_in_play
from game.scenario.scenario import Scenario, ScenarioRules

UNKNOWN_TYPE = UnitType(UNKNOWN, move=0, defence=(1,), values=CombatValues())
"""Only infantry can be concealed, and that is all that the rules may ask of an enemy's hidden unit."""


@dataclass(frozen=True)
class BattleConfig:
    """The board, rules and content of a battle."""

    board: Board
    terms: ScenarioRules
    """With the optional rules chosen at set-up added to the map's own."""
    library: Library
    solo: tuple[Side, ...] = ()

    @cached_property
    def features(self) -> frozenset[str]:
        """The names of the features that are in play."""
        return features_in_play(Scenario(self.board, self.terms))

    def kind(self, name: str) -> UnitType:
        return self.library.kinds.get(name, UNKNOWN_TYPE)
