"""The detonator: when to blow the building, and when to make sure that nobody does."""

from game.ai.evaluation.analysis import Analysis
from game.ai.evaluation.units import UnitInfo
from game.ai.reasons import SELF_EXPLANATORY
from game.ai.tactics.activation import URGENT_ACTIONS
from game.ai.tactics.candidates import Candidate
from game.ai.tactics.fallback import JUDGED_VERBS
from game.board.places import has
from game.features.abilities.demolition.ai import collapse_value
from game.features.scenario.detonator.rules import DETONATE, DISARM, FEATURE, list_detonator_uses, mined_square
from game.features.victory.primary.ai import LOSING, chance_of_the_primary, holder_at_end_of_turn
from game.rules.components.battle import Phase

_DECISIVE = 1000.0
# Chances of taking the primary objective.
_HOPELESS = 0.05
_AHEAD = 0.7
_SAFELY_AHEAD = 0.95

JUDGED_VERBS.update((DETONATE, DISARM))
SELF_EXPLANATORY.update((DETONATE, DISARM))


@FEATURE.on(URGENT_ACTIONS)
def _use(situation: Analysis, friend: UnitInfo) -> Candidate | None:
    """Return a detonation to turn a defeat into a draw, or a disarming to protect a win, if either is called for."""
    world, primary = situation.world, situation.world.board.primary
    uses = {use.verb: use for use in list_detonator_uses(world, friend.entity)} if friend.place is not None else {}
    if DETONATE not in uses or primary is None or (mined := mined_square(world)) is None:
        return None
    blow, turns = Candidate(_DECISIVE, uses[DETONATE], "detonates"), situation.turns_to_decision
    if not situation.sudden_death:
        building = world.ground.house_at(mined).squares
        return blow._replace(why="buries") if collapse_value(situation, building) > 0 else None
    chance, reach = chance_of_the_primary(situation), situation.terrain.reach
    threatened = any(has(reach[enemy.kind.gait, enemy.at, enemy.kind.move], friend.at) for enemy in situation.enemies)
    if not turns and holder_at_end_of_turn(situation, primary) is situation.side.enemy:
        # In activation there may yet be time to win it back, but this unit will not get another chance.
        return blow if situation.phase is Phase.SUPPLY or chance < 0.5 else None
    if threatened and turns <= 1 and chance < (_HOPELESS if turns else LOSING):
        return blow
    ahead = chance > (_AHEAD if threatened else _SAFELY_AHEAD)
    return Candidate(_DECISIVE, uses[DISARM], "disarms") if ahead else None
