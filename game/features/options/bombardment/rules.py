"""Before set-up, each house is ruined on 3 or more, or collapses if it already was."""

from dataclasses import replace

from game.board.houses import House
from game.board.places import has
from game.rules.events.event import FeatureEvent
from game.rules.feature import OptionalRule
from game.rules.hooks import BEFORE_SET_UP
from game.rules.optional_rules import BUILDINGS
from game.rules.systems.combat.buildings import structures_of
from game.rules.world import World

RULE = OptionalRule("bombardment", source="tide_of_iron", number=20, matters_with=BUILDINGS)
HIT_ON = 3


@RULE.on(BEFORE_SET_UP)
def _bomb_the_city(world: World) -> None:
    for house in dict.fromkeys(world.ground.houses):
        storeys = [world.board.buildings[index] for index in house.storeys]
        building = storeys[0]
        if any(storey.never_bombed for storey in storeys) or (building.ruined and _must_stand(world, house)):
            continue
        die = world.dice.roll()
        what = "missed" if die < HIT_ON else "collapsed" if building.ruined else "ruined"
        for entity, structure in structures_of(world, house) if what != "missed" else ():
            world.set(entity, replace(structure, strength=0) if building.ruined else replace(structure, bombed=True))
        world.emit(FeatureEvent(RULE.name, what, square=world.grid.name(building.squares[0]), dice=(die,)))


def _must_stand(world: World, house: House) -> bool:
    """Return whether a collapse would leave the set-up's squares in the air (E6), or draw the battle at once (V3)."""
    if house.squares & world.board.upstairs:
        return True
    primary = world.board.primary
    return world.config.terms.win_from is not None and primary is not None and has(house.squares, primary.squares[0])
