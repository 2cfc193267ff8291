"""Before set-up, each building is ruined on 3 or more, or collapses if it already was."""

from dataclasses import replace

from game.board.board import Building
from game.rules.components.board import Structure
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import BEFORE_SET_UP
from game.rules.optional_rules import BUILDINGS
from game.rules.world import World

RULE = OptionalRule("bombardment", source="tide_of_iron", number=20, matters_with=BUILDINGS)
HIT_ON = 3


@RULE.on(BEFORE_SET_UP)
def _bomb_the_city(world: World) -> None:
    for entity, structure in world.query(Structure):
        building = world.board.buildings[structure.building]
        if building.never_bombed or _would_end_the_game(world, building):
            continue
        die = world.dice.roll()
        what = "missed" if die < HIT_ON else "collapsed" if building.ruined else "ruined"
        if what != "missed":
            world.set(entity, replace(structure, strength=0) if building.ruined else replace(structure, bombed=True))
        world.emit(FeatureEvent(RULE.name, what, square=world.grid.name(building.squares[0]), dice=(die,)))


def _would_end_the_game(world: World, building: Building) -> bool:
    """Return whether the building's collapse would draw the battle before it began (V3)."""
    primary = world.board.primary
    decides = world.config.terms.win_from is not None and primary is not None and primary.squares[0] in building.squares
    return decides and building.ruined
