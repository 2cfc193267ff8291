import random

import pytest

from game import Game
from game.rules.components.battle import Phase
from game.rules.queries import clock, survivors
from game.rules.systems.movement.ranges import range_of
from game.rules.systems.movement.reach import Reach
from game.rules.systems.movement.traffic import Traffic, mover_for


@pytest.mark.parametrize(("seed", "solo"), [(1, ()), (2, ()), (3, ("soviet", "german"))])
def test_a_remembered_range_is_what_a_search_would_find(seed, solo):
    game, rng, compared = Game.new("rattenkrieg", seed=seed, solo=solo), random.Random(seed), 0
    world = game.state.world
    while game.result is None:
        now = clock(world)
        for unit in survivors(world, now.side) if now.phase is Phase.SUPPLY else ():
            walking, creeping = range_of(world, unit, Traffic(world, now.side))
            walker, creeper = mover_for(world, unit), mover_for(world, unit, creeping=True)
            assert walking & walker.stops == Reach(walker).destinations
            assert creeping & walker.stops == Reach(creeper).places & creeper.stops
            compared += 1
        game.play(rng.choice(game.actions()))
    assert compared > 100
