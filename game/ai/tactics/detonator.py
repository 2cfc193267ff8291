"""When to blow the building, and when to make sure that nobody does."""

from game.ai.judgement.prospects import chance_of_the_primary, holder_at_end_of_turn
from game.ai.judgement.situation import Situation
from game.ai.judgement.troops import Trooper
from game.ai.tactics.options import Option
from game.ai.tactics.wrecking import LOSING, buried
from game.board.places import has, set_of
from game.rules.actions import Action, Verb
from game.rules.components.battle import Phase
from game.rules.systems.detonator import list_detonator_uses

_DECISIVE = 1000.0

# Chances of taking the primary objective.
_HOPELESS = 0.05
_AHEAD = 0.7
_SAFELY_AHEAD = 0.95


def detonator_use(situation: Situation, friend: Trooper) -> Option | None:
    """A draw is better than a defeat, and a detonator is a danger to the side that is winning."""
    world, primary = situation.world, situation.world.board.primary
    if friend.place is None or primary is None:
        return None
    uses = {action.verb: action for action in list_detonator_uses(world, friend.entity)}
    if Verb.DETONATE not in uses:
        return None
    blow, disarm = uses[Verb.DETONATE], Action(Verb.DISARM, friend.id)
    if not situation.sudden_death:
        mined = next(building for building in world.board.buildings if set(building.squares) & set(primary.squares))
        return Option(_DECISIVE, blow, "buries") if buried(situation, set_of(mined.squares)) > 0 else None
    chance, threatened = chance_of_the_primary(situation), _is_threatened(situation, friend)
    if not situation.turns_in_hand and holder_at_end_of_turn(situation, primary) is situation.side.enemy:
        # In activation there may yet be time to win it back, but this unit will not get another chance.
        if situation.phase is Phase.SUPPLY or chance < 0.5:
            return Option(_DECISIVE, blow, "detonates")
    elif threatened and situation.turns_in_hand <= 1 and chance < (_HOPELESS if situation.turns_in_hand else LOSING):
        return Option(_DECISIVE, blow, "detonates")
    elif chance > (_AHEAD if threatened else _SAFELY_AHEAD):
        return Option(_DECISIVE, disarm, "disarms")
    return None


def _is_threatened(situation: Situation, friend: Trooper) -> bool:
    charge = situation.survey.charge
    return any(has(charge[enemy.kind.gait, enemy.at, enemy.kind.move], friend.at) for enemy in situation.enemies)
