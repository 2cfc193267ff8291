"""How optional rules change the ground for a unit, as the rules themselves tell it."""

from game.ai.judgement.survey import Travel
from game.ai.judgement.troops import Trooper
from game.ai.points import TRAVEL
from game.rules.hooks import MOVER
from game.rules.systems.movement.mover import Mover

_HALT_DELAY = 1


def with_optional_rules(travel: Travel, trooper: Trooper) -> Travel:
    world = trooper.world
    mover = MOVER.amend(world, Mover(world.ground, travel.gait, trooper.place, 0), trooper.entity)
    if mover.halts:
        mover = mover.with_toll(mover.halts, _HALT_DELAY)
    return TRAVEL.amend(world, travel._replace(going=mover.going), trooper)
